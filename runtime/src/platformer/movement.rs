use super::Character;
use super::body::{checked, delta_time, ground_velocity, set_horizontal_speed, stick, velocity};
use super::math::{at_least, at_most, make_finite, product};
use crate::CharacterState;

/// Horizontal movement. It applies in every state, so it is kept beside the machine.
///
/// It derives [`CharacterState`] for its `validate()`.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(on_validate)]
pub struct Movement {
    /// In m/s. Not negative; 6 by default.
    #[state(default = 6.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub walk_speed: f32,
    /// In m/s. Not negative; 9 by default.
    #[state(default = 9.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub run_speed: f32,
    /// In m/s². Not negative; 80 by default.
    #[state(default = 80.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub ground_acceleration: f32,
    /// In m/s². Not negative; 30 by default.
    #[state(default = 30.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub air_acceleration: f32,
}

impl Movement {
    /// The walking or running speed, times the stick, times the current state's `multiplier`.
    pub fn speed(&self, character: &impl Character, multiplier: f32) -> f32 {
        let full = if character.wants_run() { self.run_speed } else { self.walk_speed };
        product(product(full, stick(character)), checked(multiplier))
    }

    /// Moves the horizontal velocity toward [`speed`](Self::speed), by one tick's acceleration.
    /// That speed is relative to the ground, in the air too: a jump keeps a platform's speed.
    ///
    /// Setting it outright would wipe out a wall jump or a knockback in the tick that it began.
    /// It knows nothing of slopes: a body with no friction must keep it from pushing up a steep
    /// one.
    pub fn steer(&self, character: &mut impl Character, multiplier: f32) {
        let on_ground = character.is_grounded();
        let acceleration = if on_ground { self.ground_acceleration } else { self.air_acceleration };
        let step = product(acceleration, delta_time(character));
        let now = velocity(character).x;
        let goal = self.speed(character, multiplier) + ground_velocity(character).x;
        set_horizontal_speed(character, at_most(at_least(goal, now - step), now + step));
    }

    fn on_validate(&mut self) {
        let Self { walk_speed, run_speed, ground_acceleration, air_acceleration } = self;
        make_finite([walk_speed, run_speed, ground_acceleration, air_acceleration]);
    }
}
