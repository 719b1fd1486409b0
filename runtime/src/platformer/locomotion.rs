//! The states that are always willing, for the end of a multi.

use super::body::stick;
use super::{Character, Clip};
use crate::CharacterState;

/// Plays the idle clip, and cannot move. A catch-all.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[state(context = impl Character, on_enter)]
pub struct Idle;

impl Idle {
    /// Plays [`Clip::Idle`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        character.play(Clip::Idle);
    }
}

/// Plays the idle clip, and moves at full speed. A catch-all.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[state(context = impl Character, on_enter, movement_speed_multiplier = 1.0)]
pub struct MobileIdle;

impl MobileIdle {
    /// Plays [`Clip::Idle`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        character.play(Clip::Idle);
    }
}

/// Plays the idle, walk, run or fall clip, each when it becomes the right one. A catch-all.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, on_enter, update, movement_speed_multiplier = 1.0)]
pub struct Locomotion {
    playing: Option<Clip>,
}

impl Locomotion {
    /// The clip that it last played.
    pub fn playing(&self) -> Option<Clip> {
        self.playing
    }

    /// Plays the right clip.
    pub fn on_enter(&mut self, character: &mut impl Character) {
        self.playing = None;
        self.update(character);
    }

    /// Plays the right clip, if that has changed.
    pub fn update(&mut self, character: &mut impl Character) {
        let clip = match (character.is_grounded(), stick(character) != 0.0) {
            (false, _) => Clip::Fall,
            (true, false) => Clip::Idle,
            (true, true) if character.wants_run() => Clip::Run,
            (true, true) => Clip::Walk,
        };
        if self.playing.replace(clip) != Some(clip) {
            character.play(clip);
        }
    }
}
