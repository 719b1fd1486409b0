use super::body::advance;
use super::ground::Ground;
use super::math::{is_before, make_finite};
use super::{Character, Clip, Leap};
use crate::{CharacterState, Flow};

/// A jump from the ground, or from just past a ledge, that goes higher while the button is held.
///
/// It is measured from the ground that it leaves, so it clears its height on a slope or a lift too.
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
    #[cfg_attr(feature = "serde", state(setting(nested)))]
    pub leap: Leap,
    /// How long after walking off a ledge a jump still works, in seconds. 0 turns that off; 0.1 by
    /// default.
    #[state(default = 0.1, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub coyote_time: f32,
    footing: Footing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Footing {
    /// On the ground, or this many seconds past walking off it.
    Recent(f32),
    /// Another state has launched it, but the physics has yet to lift it.
    TakingOff,
    #[default]
    Lost,
    /// It made this jump so many seconds ago, and the ground check still finds the ground.
    Jumped(f32),
    /// Another state holds it, as the ground would.
    Held,
}

impl HoldJump {
    /// Follows the character on and off the ground. Call it once in every tick.
    pub fn track(&mut self, character: &impl Character) {
        let is_taking_off = self.is_taking_off(character);
        match (&mut self.footing, character.is_grounded()) {
            (Footing::Jumped(time), true) if is_taking_off => advance(time, character),
            (Footing::TakingOff, true) if Ground::under(character).is_outrun_by(character) => {}
            (_, true) | (Footing::Held, false) => self.footing = Footing::Recent(0.0),
            (Footing::Recent(time), false) => advance(time, character),
            (_, false) => self.footing = Footing::Lost,
        }
    }

    /// Whether this jump would be allowed with no ground underfoot.
    pub fn has_coyote_time(&self) -> bool {
        match self.footing {
            Footing::Recent(time) => is_before(time, self.coyote_time),
            footing => footing == Footing::Held,
        }
    }

    /// Allows no late jump until the next landing. For when another state launches the character.
    pub fn end_coyote_time(&mut self) {
        self.footing = Footing::TakingOff;
    }

    /// Forgets where the character has been, as for a respawn.
    pub fn reset(&mut self) {
        self.footing = Footing::Lost;
    }

    pub(super) fn restore(&mut self) {
        self.footing = Footing::Held;
    }

    /// Whether the ground that the character finds is still the one that it is jumping from.
    fn is_taking_off(&self, character: &impl Character) -> bool {
        matches!(self.footing, Footing::Jumped(time) if self.leap.may_still_rise(time, character))
            && Ground::under(character).is_outrun_by(character)
    }

    /// On the ground or in coyote time, and not in its own take-off.
    pub fn can_enter(&self, character: &impl Character) -> bool {
        character.is_grounded() && !self.is_taking_off(character) || self.has_coyote_time()
    }

    /// Takes off, and plays [`Clip::Jump`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        self.footing = Footing::Jumped(0.0);
        self.leap.take_off(Ground::under(character), character);
        character.play(Clip::Jump);
    }

    /// Rises as a [`Leap`] does.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        let flow = self.leap.rise(Ground::under(character), character);
        if flow == Flow::Finish && matches!(self.footing, Footing::Jumped(_)) {
            self.footing = Footing::Lost;
        }
        flow
    }

    /// Validates the leap, and makes each setting finite.
    pub fn on_validate(&mut self) {
        self.leap.validate();
        make_finite([&mut self.coyote_time]);
    }
}
