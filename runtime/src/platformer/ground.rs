//! How fast the ground comes up under a character.

use super::Character;
use super::body::{ground_velocity, is_direction, velocity};
use super::math::{at_least, finite, product};

/// In metres up for each metre along: about 63°. Anything steeper is a wall beside the feet.
const STEEPEST_SLOPE: f32 = 2.0;

/// What a jump is measured from. Both speeds are upward.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// The ground's own speed.
    pub(super) lift: f32,
    /// What running up its slope adds. Running down takes nothing away, or a jump might not rise.
    pub(super) climb: f32,
}

impl Ground {
    /// For a jump that pushes off no ground.
    pub(super) const STILL: Self = Self { lift: 0.0, climb: 0.0 };

    /// What the character stands on, or last stood on.
    pub(super) fn under(character: &impl Character) -> Self {
        let own = ground_velocity(character);
        let climb = product(slope(character), velocity(character).x - own.x);
        Self { lift: own.y, climb: at_least(climb, 0.0) }
    }

    pub(super) fn rise(self) -> f32 {
        finite(self.lift + self.climb)
    }

    /// Whether the character is going up faster than this ground.
    pub(super) fn is_outrun_by(self, character: &impl Character) -> bool {
        velocity(character).y > self.rise()
    }
}

/// Of the flattest surface underfoot, rising to the right.
fn slope(character: &impl Character) -> f32 {
    let floors =
        character.contact_normals().filter(|normal| is_direction(normal) && normal.y > 0.0);
    floors
        .map(|normal| -normal.x / normal.y)
        .filter(|slope| character.is_grounded() && slope.abs() <= STEEPEST_SLOPE)
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
        .unwrap_or(0.0)
}
