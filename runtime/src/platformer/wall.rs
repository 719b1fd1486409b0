//! What counts as a wall.

use super::Vec2;
use super::body::is_direction;

/// In radians. Rounding must not push a normal that is exactly on the limit over it.
const TOLERANCE: f32 = 1e-5;

/// The precision of `f32::to_radians` is left open.
const RADIANS_PER_DEGREE: f32 = core::f32::consts::PI / 180.0;

/// Whether `normal` is within `degrees` of the horizontal direction with the sign of `side`.
pub(super) fn faces(normal: Vec2, side: f32, degrees: f32) -> bool {
    // Folding both axes makes left and right, and up and down, exact mirror images.
    let (along, across) = (if side < 0.0 { -normal.x } else { normal.x }, normal.y.abs());
    side != 0.0
        && is_direction(&normal)
        && libm::atan2f(across, along) <= degrees * RADIANS_PER_DEGREE + TOLERANCE
}
