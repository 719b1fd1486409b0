//! The states that a hit forces.

use super::body::{advance, checked_vector};
use super::math::{is_before, make_finite, product};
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
#[state(context = impl Character, can_exit(higher_priority), on_enter, update, on_validate)]
#[state(priority = 2)]
pub struct Flinch {
    /// Scales the push of every hit. Not negative; 1 by default.
    #[state(default = 1.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub knockback: f32,
    /// In seconds. Not negative; 0.3 by default.
    #[state(default = 0.3, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub duration: f32,
    push: Option<[f32; 2]>,
    elapsed: f32,
}

impl Flinch {
    /// Sets the velocity that the next entry gives. Call it in the block of the arm that enters.
    pub fn push(&mut self, push: Vec2) {
        self.push = Some(checked_vector(push).into());
    }

    /// The seconds since the last hit.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    /// Applies the push, and plays [`Clip::Flinch`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        self.elapsed = 0.0;
        if let Some(push) = self.push.take() {
            character.set_velocity(push.map(|speed| product(speed, self.knockback)).into());
        }
        character.play(Clip::Flinch);
    }

    /// Finishes after `duration`.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        advance(&mut self.elapsed, character);
        if is_before(self.elapsed, self.duration) { Flow::Continue } else { Flow::Finish }
    }

    /// Makes each setting finite.
    pub fn on_validate(&mut self) {
        make_finite([&mut self.knockback, &mut self.duration]);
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
    /// Plays [`Clip::Die`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        character.play(Clip::Die);
    }
}
