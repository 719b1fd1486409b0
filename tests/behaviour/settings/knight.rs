//! A machine with settings of every kind, beside running data.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Element {
    #[default]
    Steel,
    Fire,
}

#[derive(CharacterState, Clone, Debug, PartialEq)]
pub(super) struct Reach {
    /// Metres.
    #[state(setting, default = 1.5, range = 0.5..)]
    pub(super) length: f32,
    pub(super) targets_seen: u8,
}

/// The context counts its strikes.
#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(context = u32, on_enter, update, on_validate)]
pub(super) struct Slash {
    /// Health that one hit takes.
    ///
    /// Armour is subtracted from it.
    #[state(setting, default = 10, range = 1..=50)]
    pub(super) damage: u32,
    #[state(setting(nested))]
    pub(super) reach: Reach,
    #[state(setting)]
    pub(super) element: Element,
    #[state(setting, default = "épée".into())]
    pub(super) sound: String,
    pub(super) has_struck: bool,
    pub(super) critical_damage: u32,
}

impl Slash {
    fn on_enter(&mut self, _: &mut u32) {
        self.has_struck = false;
    }

    fn update(&mut self, strikes: &mut u32) {
        *strikes += u32::from(!std::mem::replace(&mut self.has_struck, true));
    }

    fn on_validate(&mut self) {
        self.critical_damage = self.damage * 2;
    }
}

#[derive(CharacterState, Clone, Debug, PartialEq)]
pub(super) struct Armed {
    #[state(setting, default = 12)]
    pub(super) frames: u32,
    #[state(setting, default = 3, range = ..=self.frames)]
    pub(super) wind_up: u32,
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq)]
pub(super) struct Rest {
    pub(super) breaths: u32,
}

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    pub(super) machine Knight(strikes: u32) {
        #[derive(Default)]
        states {
            Stand: (),
            Rest,
            Armed { Slash lasts(self.armed.frames) cooldown(5) }
        }
        timed by updates;
        default Stand;
        settings;

        on Attack buffer(9) { Slash => wait, _ => Slash }
    }
}

pub(super) fn knight() -> Knight {
    Knight::new(KnightStates::default(), &mut 0)
}
