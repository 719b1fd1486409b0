//! TOML has no unit value, so it cannot hold every state.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

#[derive(CharacterState, Default, Serialize, Deserialize)]
struct Braced {}

#[test]
fn toml_refuses_a_unit_state() {
    state_machine! {
        #[derive(Serialize)]
        machine Lamp {
            states { Off: () }
            default Off;
        }
    }
    let error = toml::to_string(&Lamp::new(LampStates { off: () })).unwrap_err();
    assert_eq!(error.to_string(), "unsupported unit type");
}

#[test]
fn toml_holds_a_machine_whose_unit_states_are_skipped_or_have_braces() {
    state_machine! {
        #[derive(Serialize, Deserialize)]
        machine Lamp {
            #[derive(Default)]
            states { Off: Braced, #[serde(skip)] On: () }
            default Off;
        }
    }
    let save = toml::to_string(&Lamp::at(LampStates::default(), LampTarget::On)).unwrap();
    assert_eq!(toml::from_str::<Lamp>(&save).unwrap().current(), LampStateId::On);
}
