use super::body::{advance, ground_velocity, velocity};
use super::math::{is_before, make_finite};
use super::{Character, Clip};
use crate::{CharacterState, Flow};

/// Plays a clip after a hard landing. Anything may interrupt it.
///
/// It needs [`track`](Self::track), since by the time of a landing the physics has stopped the
/// fall.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_enter, on_enter, update, on_validate)]
#[state(movement_speed_multiplier = 1.0)]
pub struct Land {
    /// The slowest fall that counts, in m/s against the ground. Not negative; 7 by default.
    #[state(default = 7.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub speed: f32,
    /// In seconds. Not negative; 0.2 by default.
    #[state(default = 0.2, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub duration: f32,
    /// The downward speed in the last tick, if that was in the air.
    fall_speed: Option<f32>,
    is_due: bool,
    elapsed: f32,
}

impl Land {
    /// Remembers the speed of a fall. Call it once in every tick, before trying this state.
    pub fn track(&mut self, character: &impl Character) {
        let is_grounded = character.is_grounded();
        let impact = self.fall_speed.map(|speed| speed + ground_velocity(character).y);
        self.is_due = is_grounded && impact.is_some_and(|impact| impact >= self.speed);
        self.fall_speed = (!is_grounded).then(|| -velocity(character).y);
    }

    /// Whether the last [`track`](Self::track) saw a hard landing.
    pub fn is_due(&self) -> bool {
        self.is_due
    }

    /// The downward speed that the last [`track`](Self::track) saw, if that was in the air.
    pub fn fall_speed(&self) -> Option<f32> {
        self.fall_speed
    }

    /// The seconds since the landing.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    /// Counts the current fall for nothing. Call it on a respawn, and when a jump begins, or a jump
    /// pressed in the tick of a landing would be cut short.
    pub fn forget_fall(&mut self) {
        (self.fall_speed, self.is_due) = (None, false);
    }

    /// On the ground, when a landing [is due](Self::is_due).
    pub fn can_enter(&self, character: &impl Character) -> bool {
        self.is_due && character.is_grounded()
    }

    /// Plays [`Clip::Land`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        self.elapsed = 0.0;
        character.play(Clip::Land);
    }

    /// Finishes after `duration`, or when the ground goes.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        advance(&mut self.elapsed, character);
        let goes_on = is_before(self.elapsed, self.duration) && character.is_grounded();
        if goes_on { Flow::Continue } else { Flow::Finish }
    }

    /// Makes each setting finite.
    pub fn on_validate(&mut self) {
        make_finite([&mut self.speed, &mut self.duration]);
    }
}
