//! The jumps from the ground and from the air.

use super::math::{advance, is_before, is_rising};
use super::{Character, Clip, Leap};
use crate::{CharacterState, Flow};

/// A jump from the ground, or from just past a ledge, that goes higher while the button is held.
///
/// Coyote time needs [`track`](Self::track).
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_enter, on_enter, update, on_validate)]
#[state(movement_speed_multiplier = 1.0)]
pub struct HoldJump {
    /// How it rises.
    pub leap: Leap,
    /// How long after walking off a ledge a jump still works, in seconds. 0 turns that off; 0.1 by
    /// default.
    #[state(default = 0.1, range = 0.0..)]
    pub coyote_time: f32,
    footing: Footing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Footing {
    /// On the ground, or this many seconds past walking off it.
    Recent(f32),
    /// It has jumped, but the physics has yet to lift it.
    TakingOff,
    #[default]
    Lost,
}

impl HoldJump {
    /// Follows the character on and off the ground. Call it once in every tick.
    pub fn track(&mut self, character: &impl Character) {
        match (&mut self.footing, character.is_grounded()) {
            (Footing::TakingOff, true) if is_rising(character) => {}
            (_, true) => self.footing = Footing::Recent(0.0),
            (Footing::Recent(time), false) => advance(time, character),
            (_, false) => self.footing = Footing::Lost,
        }
    }

    /// Whether this jump would be allowed with no ground underfoot.
    pub fn has_coyote_time(&self) -> bool {
        matches!(self.footing, Footing::Recent(time) if is_before(time, self.coyote_time))
    }

    /// Allows no late jump until the next landing. For when another state launches the character.
    pub fn end_coyote_time(&mut self) {
        self.footing = Footing::TakingOff;
    }

    fn can_enter(&self, character: &impl Character) -> bool {
        character.is_grounded() || self.has_coyote_time()
    }

    fn on_enter(&mut self, character: &mut impl Character) {
        self.end_coyote_time();
        self.leap.on_enter(character);
        character.play(Clip::Jump);
    }

    fn update(&mut self, character: &mut impl Character) -> Flow {
        self.leap.update(character)
    }

    fn on_validate(&mut self) {
        self.leap.validate();
    }
}

/// A jump in the air, of which there are a few between landings.
///
/// It needs [`track`](Self::track) to see a landing.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_enter, on_enter, update, on_validate)]
#[state(movement_speed_multiplier = 1.0)]
pub struct AirJump {
    /// How it rises.
    pub leap: Leap,
    /// How many there are between landings. 1 by default.
    #[state(default = 1)]
    pub count: u8,
    used: u8,
    in_coyote_time: bool,
}

impl AirJump {
    /// Refills on the ground. Call it once in every tick.
    ///
    /// Pass [`HoldJump::has_coyote_time`], or `false` if there is no such jump. While it is true
    /// this state refuses, so that a late jump from a ledge costs no air jump.
    pub fn track(&mut self, character: &impl Character, in_coyote_time: bool) {
        self.in_coyote_time = in_coyote_time;
        if character.is_grounded() {
            self.refill();
        }
    }

    /// Gives back every air jump, as a wall jump does.
    pub fn refill(&mut self) {
        self.used = 0;
    }

    /// How many are left before the next landing.
    pub fn remaining(&self) -> u8 {
        self.count.saturating_sub(self.used)
    }

    fn can_enter(&self, character: &impl Character) -> bool {
        !character.is_grounded() && !self.in_coyote_time && self.remaining() > 0
    }

    fn on_enter(&mut self, character: &mut impl Character) {
        self.used = self.used.saturating_add(1);
        self.leap.on_enter(character);
        character.play(Clip::AirJump);
    }

    fn update(&mut self, character: &mut impl Character) -> Flow {
        self.leap.update(character)
    }

    fn on_validate(&mut self) {
        self.leap.validate();
    }
}
