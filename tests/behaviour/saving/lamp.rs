//! A machine that TOML could always hold, with settings and a kept event of two parts. The fixtures
//! depend on it.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

#[derive(CharacterState, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bulb {
    #[state(setting, default = 40, range = 1..=100)]
    pub(super) watts: u32,
    pub(super) hours: f32,
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub(super) machine Lamp {
        #[derive(Default)]
        states { Off: Bulb, On: Bulb { Dim: Bulb cooldown(5), Bright: Bulb }, Signalling(String): Bulb }
        timed;
        settings;
        auto multi Shining = [Bright];
        default Off;

        on Switch { Off => Shining, _ => resume On }
        on Signal(word: String) { _ => Signalling(word) }
        on Tint(hue: u8, depth: f32) buffer(9) { Dim => { self.dim.hours = f32::from(hue) * depth } _ => wait }
    }
}

pub(super) fn mid_signal() -> Lamp {
    let mut lamp = Lamp::at(LampStates::default(), LampTarget::Dim);
    lamp.states_mut().bright = Bulb { watts: 75, hours: 0.1 };
    lamp.force_set(LampTarget::Shining);
    lamp.handle(LampEvent::Signal("SOS".into()));
    lamp.handle(LampEvent::Tint(3, 0.5));
    lamp.tick_by(2);
    lamp
}
