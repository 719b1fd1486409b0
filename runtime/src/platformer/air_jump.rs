use super::ground::Ground;
use super::{Character, Clip, HoldJump, Leap};
use crate::{CharacterState, Flow};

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
    #[cfg_attr(feature = "serde", state(setting(nested)))]
    pub leap: Leap,
    /// How many there are between landings. 1 by default.
    #[state(default = 1)]
    #[cfg_attr(feature = "serde", state(setting))]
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

    /// Forgets where the character has been, as for a respawn.
    pub fn reset(&mut self) {
        (self.used, self.in_coyote_time) = (0, false);
    }

    /// In the air, after any coyote time, with one left.
    pub fn can_enter(&self, character: &impl Character) -> bool {
        !character.is_grounded() && !self.in_coyote_time && self.remaining() > 0
    }

    /// Spends one, takes off, and plays [`Clip::AirJump`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        self.used = self.used.saturating_add(1);
        self.leap.take_off(Ground::STILL, character);
        character.play(Clip::AirJump);
    }

    /// Rises as a [`Leap`] does.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        self.leap.rise(Ground::STILL, character)
    }

    /// Validates the leap.
    pub fn on_validate(&mut self) {
        self.leap.validate();
    }
}

/// Gives back the ground jump and the air jumps, as if the character stood on the ground.
///
/// For a state of your own that holds it, such as a ladder, call this in every tick, after the
/// calls of `track`. For one that launches it, call this once: the ground jump then lasts for the
/// coyote time.
///
/// ```
/// use multistate::platformer::{AirJump, HoldJump, restore_jumps};
///
/// let (mut hold_jump, mut air_jump) = (HoldJump::default(), AirJump::default());
/// restore_jumps(&mut hold_jump, &mut air_jump);
/// assert!(hold_jump.has_coyote_time() && air_jump.remaining() == 1);
/// ```
pub fn restore_jumps(hold_jump: &mut HoldJump, air_jump: &mut AirJump) {
    hold_jump.restore();
    (air_jump.used, air_jump.in_coyote_time) = (0, true);
}
