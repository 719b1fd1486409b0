//! Every number that the states exchange with a [`Character`] passes through here.

use super::math::{at_least, finite};
use super::{Character, Vec2};

/// A number from outside that is NaN or infinite counts as 0.
pub(super) fn checked(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}

pub(super) fn checked_vector(vector: Vec2) -> Vec2 {
    [checked(vector.x), checked(vector.y)].into()
}

/// Whether a normal points anywhere.
pub(super) fn is_direction(normal: &Vec2) -> bool {
    normal.x.is_finite() && normal.y.is_finite() && (normal.x != 0.0 || normal.y != 0.0)
}

/// The stick's push to the right.
pub(super) fn stick(character: &impl Character) -> f32 {
    checked(character.movement().x)
}

pub(super) fn velocity(character: &impl Character) -> Vec2 {
    checked_vector(character.velocity())
}

pub(super) fn ground_velocity(character: &impl Character) -> Vec2 {
    checked_vector(character.ground_velocity())
}

pub(super) fn gravity(character: &impl Character) -> f32 {
    checked(character.gravity())
}

pub(super) fn delta_time(character: &impl Character) -> f32 {
    at_least(checked(character.delta_time()), 0.0)
}

/// Adds a tick to a timer.
pub(super) fn advance(timer: &mut f32, character: &impl Character) {
    *timer = finite(*timer + delta_time(character));
}

/// In the world's frame.
pub(super) fn is_rising(character: &impl Character) -> bool {
    velocity(character).y > 0.0
}

pub(super) fn set_vertical_speed(character: &mut impl Character, speed: f32) {
    character.set_velocity([velocity(character).x, finite(speed)].into());
}

pub(super) fn set_horizontal_speed(character: &mut impl Character, speed: f32) {
    character.set_velocity([finite(speed), velocity(character).y].into());
}
