use super::math::{advance, is_before};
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
#[state(context = impl Character, can_enter, on_enter, update, movement_speed_multiplier = 1.0)]
pub struct Land {
    /// The slowest fall that counts, in m/s. Not negative; 7 by default.
    #[state(default = 7.0, range = 0.0..)]
    pub speed: f32,
    /// In seconds. Not negative; 0.2 by default.
    #[state(default = 0.2, range = 0.0..)]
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
        self.is_due = is_grounded && self.fall_speed.is_some_and(|speed| speed >= self.speed);
        self.fall_speed = (!is_grounded).then(|| -character.velocity().y);
    }

    /// Whether the last [`track`](Self::track) saw a hard landing.
    pub fn is_due(&self) -> bool {
        self.is_due
    }

    /// Counts the current fall for nothing. Call it on a respawn, and when a jump begins, or a jump
    /// pressed in the tick of a landing would be cut short.
    pub fn forget_fall(&mut self) {
        (self.fall_speed, self.is_due) = (None, false);
    }

    fn can_enter(&self, character: &impl Character) -> bool {
        self.is_due && character.is_grounded()
    }

    fn on_enter(&mut self, character: &mut impl Character) {
        self.elapsed = 0.0;
        character.play(Clip::Land);
    }

    fn update(&mut self, character: &mut impl Character) -> Flow {
        advance(&mut self.elapsed, character);
        let goes_on = is_before(self.elapsed, self.duration) && character.is_grounded();
        if goes_on { Flow::Continue } else { Flow::Finish }
    }
}
