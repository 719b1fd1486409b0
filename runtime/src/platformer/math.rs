//! Arithmetic that makes no NaN out of numbers, not even out of infinite ones.

use super::Character;

pub(super) fn finite(value: f32) -> f32 {
    value.clamp(f32::MIN, f32::MAX)
}

/// Finite, so that a sum of products is a number too.
pub(super) fn product(a: f32, b: f32) -> f32 {
    finite(finite(a) * finite(b))
}

/// Adds a tick to a timer.
pub(super) fn advance(timer: &mut f32, character: &impl Character) {
    *timer = finite(*timer + finite(character.delta_time()));
}

/// Whether a timer has yet to reach `limit`. A sum of ticks that rounds a hair short has reached
/// it.
pub(super) fn is_before(timer: f32, limit: f32) -> bool {
    timer + 1e-5 < limit
}

pub(super) fn is_rising(character: &impl Character) -> bool {
    character.velocity().y > 0.0
}

pub(super) fn set_vertical_speed(character: &mut impl Character, speed: f32) {
    character.set_velocity([character.velocity().x, speed].into());
}

pub(super) fn set_horizontal_speed(character: &mut impl Character, speed: f32) {
    character.set_velocity([speed, character.velocity().y].into());
}
