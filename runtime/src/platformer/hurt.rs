//! The states that a hit forces.

use super::math::{advance, is_before, product};
use super::{Character, Clip, Vec2};
use crate::{CharacterState, Flow};

/// Is knocked back, and cannot act for a moment. Force it, so that another hit restarts it.
///
/// Its priority is 2, and it yields only to a higher one.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_exit(higher_priority), on_enter, update, priority = 2)]
pub struct Flinch {
    /// Scales the push of every hit. Not negative; 1 by default.
    #[state(default = 1.0, range = 0.0..)]
    pub knockback: f32,
    /// In seconds. Not negative; 0.3 by default.
    #[state(default = 0.3, range = 0.0..)]
    pub duration: f32,
    push: Option<[f32; 2]>,
    elapsed: f32,
}

impl Flinch {
    /// Sets the velocity that the next entry gives. Call it in the block of the arm that enters.
    pub fn push(&mut self, push: Vec2) {
        self.push = Some(push.into());
    }

    fn on_enter(&mut self, character: &mut impl Character) {
        self.elapsed = 0.0;
        if let Some(push) = self.push.take() {
            character.set_velocity(push.map(|speed| product(speed, self.knockback)).into());
        }
        character.play(Clip::Flinch);
    }

    fn update(&mut self, character: &mut impl Character) -> Flow {
        advance(&mut self.elapsed, character);
        if is_before(self.elapsed, self.duration) { Flow::Continue } else { Flow::Finish }
    }
}

/// Plays a clip, and yields to nothing: only a forced or cancelled change leaves it.
///
/// Its priority is 3.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[state(context = impl Character, can_exit(never), on_enter, priority = 3)]
pub struct Die;

impl Die {
    fn on_enter(&mut self, character: &mut impl Character) {
        character.play(Clip::Die);
    }
}
