//! Settings whose types are parameters.

use multistate::{CharacterState, Machine, state_machine};
use serde_json::json;

use super::knight::{Knight, Reach};
use super::{paths, retune, written};

#[derive(CharacterState, Clone, Default)]
struct Carry<Load, Grip, Note> {
    #[state(setting)]
    load: Load,
    #[state(setting(nested))]
    grip: Grip,
    note: Note,
}

/// serde can neither write nor read it.
#[derive(Clone, Default, PartialEq, Debug)]
struct Opaque(u8);

state_machine! {
    machine Porter<Load, Special> {
        #[derive(Default)]
        states { Carry: Carry<Load, Reach, Opaque>, Special }
        default Carry;
        settings;
    }
}

#[test]
fn a_parameter_may_be_a_setting_a_group_or_a_state_and_other_fields_need_no_serde() {
    let mut porter = Porter::<(u8, u8), Reach>::new(PorterStates::default());
    porter.states_mut().carry.note = Opaque(7);
    let file = json!({ "carry": { "load": [1, 2], "grip": { "length": 3.0 } }, "special": { "length": 0 } });
    retune(&mut porter, file).unwrap();
    assert_eq!(
        written(&porter),
        json!({ "carry": { "load": [1, 2], "grip": { "length": 3.0 } }, "special": { "length": 0.5 } })
    );
    assert_eq!(porter.states().carry.note, Opaque(7));
}

#[test]
fn a_state_parameter_with_no_settings_is_left_out() {
    let porter = Porter::<u8, ()>::new(PorterStates::default());
    assert_eq!(paths(&porter), ["carry.load", "carry.grip.length"]);
}

#[test]
fn a_machine_whose_setting_is_not_serde_still_runs() {
    let porter = Porter::<Opaque, ()>::new(PorterStates::default());
    assert_eq!(Machine::current(&porter), PorterStateId::Carry);
}

#[test]
fn a_generic_inner_machine_is_reached() {
    state_machine! {
        machine Caravan(strikes: u32) {
            #[derive(Default)]
            states { Travel: () runs(mule: Mule<u8>, guard: Knight) }
            default Travel;
            settings;
        }
    }

    state_machine! {
        #[derive(Clone)]
        machine Mule<Load> {
            #[derive(Default)]
            states { Carry: Carry<Load, (), ()> }
            default Carry;
            settings;
        }
    }

    let mut caravan = Caravan::new(CaravanStates::default(), &mut 0);
    retune(&mut caravan, json!({ "mule": { "carry": { "load": 4 } } })).unwrap();
    assert_eq!(caravan.states().mule.states().carry.load, 4);
}
