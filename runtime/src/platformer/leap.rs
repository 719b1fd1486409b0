use super::Character;
use super::math::{advance, finite, is_rising, product, set_vertical_speed};
use crate::{CharacterState, Flow};

/// The rise that every jump shares. By itself it is a catch-all that plays no clip.
///
/// On entry the vertical speed becomes `inheritance * speed + sqrt(2 * gravity * height)`. It
/// finishes at the top, or on landing. It reads the jump button itself, so a buffered tap gives a
/// short hop.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, on_enter, update, movement_speed_multiplier = 1.0)]
pub struct Leap {
    /// The height of a tap, in metres. Not negative; 1 by default.
    #[state(default = 1.0, range = 0.0..)]
    pub height: f32,
    /// The share of the vertical speed that carries into the jump. From 0 to 1; 0.25 by default.
    #[state(default = 0.25, range = 0.0..=1.0)]
    pub inheritance: f32,
    /// Added while the button stays held, in m/s². Not negative; 40 by default.
    #[state(default = 40.0, range = 0.0..)]
    pub hold_acceleration: f32,
    /// How long holding helps, in seconds. Not negative; 0.15 by default.
    #[state(default = 0.15, range = 0.0..)]
    pub hold_time: f32,
    held_for: f32,
    is_released: bool,
    has_left_ground: bool,
}

impl Leap {
    /// The speed that rises by `height`.
    pub(super) fn speed(&self, character: &impl Character) -> f32 {
        libm::sqrtf(product(product(2.0, character.gravity()), self.height).max(0.0))
    }

    pub(super) fn on_enter(&mut self, character: &mut impl Character) {
        (self.held_for, self.is_released, self.has_left_ground) = (0.0, false, false);
        let carried = product(self.inheritance, character.velocity().y);
        set_vertical_speed(character, carried + self.speed(character));
    }

    pub(super) fn update(&mut self, character: &mut impl Character) -> Flow {
        self.has_left_ground |= !character.is_grounded();
        if !is_rising(character) || self.has_left_ground && character.is_grounded() {
            return Flow::Finish;
        }
        self.is_released |= !character.holds_jump();
        if !self.is_released && self.held_for < self.hold_time {
            // The last tick counts in part, so that the height does not depend on the tick rate.
            let time = character.delta_time().min(self.hold_time - self.held_for);
            let speed = finite(character.velocity().y) + product(self.hold_acceleration, time);
            set_vertical_speed(character, speed);
            advance(&mut self.held_for, character);
        }
        Flow::Continue
    }
}
