//! serde's own attributes on a machine and its states.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::formats::Format;

#[derive(CharacterState, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Height(u8);

/// It has no default, and cannot be saved.
#[derive(CharacterState)]
struct Pose(&'static str);

#[test]
fn a_skipped_state_loads_as_its_declared_value() {
    state_machine! {
        #[derive(Serialize, Deserialize)]
        machine Door {
            #[derive(Default)]
            states {
                #[serde(skip)] Shut: Height = Height(1),
                #[serde(skip, default)] Ajar: Height = Height(2),
                #[serde(skip_serializing)] #[serde(skip_deserializing)] Open: Height = Height(3),
                #[cfg_attr(test, serde(skip))] Broken: Pose = Pose("broken"),
                #[serde(skip)] Plain: Height,
                Saved: Height = Height(5),
            }
            default Ajar;
        }
    }
    let mut door = Door::new(DoorStates::default());
    let states = door.states_mut();
    (states.shut.0, states.ajar.0, states.open.0, states.plain.0, states.saved.0) = (9, 9, 9, 9, 9);
    for format in Format::ALL {
        let loaded: Door = format.load(format.save(&door)).unwrap();
        let DoorStates { shut, ajar, open, broken, plain, saved } = loaded.states();
        assert_eq!([shut.0, ajar.0, open.0, plain.0, saved.0], [1, 2, 3, 0, 9], "{format:?}");
        assert_eq!((broken.0, loaded.current()), ("broken", DoorStateId::Ajar));
    }
}

#[test]
fn a_default_function_of_the_users_comes_before_the_declared_value() {
    fn tall() -> Height {
        Height(8)
    }
    state_machine! {
        #[derive(Serialize, Deserialize)]
        machine Door {
            #[derive(Default)]
            states { #[serde(skip, default = "tall")] Shut: Height = Height(1) }
            default Shut;
        }
    }
    let door = Door::new(DoorStates::default());
    let loaded: Door = Format::Json.load(Format::Json.save(&door)).unwrap();
    assert_eq!((door.states().shut.0, loaded.states().shut.0), (1, 8));
}

state_machine! {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    machine Gate {
        #[derive(Default)]
        states { Working: () { Shut: (), Open: Height } }
        default Shut;

        on Lift(height: u8) buffer(4) {
            _ after(2) => reset resume Working { self.open.0 = height }
            _ => wait,
        }
    }
}

fn busy_gate() -> Gate {
    let mut gate = Gate::at(GateStates::default(), GateTarget::Open);
    gate.handle(GateEvent::Lift(3));
    gate.tick();
    gate
}

#[test]
fn a_tagged_machine_loads_its_own_save() {
    assert_eq!(serde_json::to_value(busy_gate()).unwrap()["kind"], json!("Gate"));
    for format in Format::TEXT {
        assert_eq!(format.load::<Gate>(format.save(&busy_gate())).unwrap(), busy_gate());
    }
}

#[test]
fn a_tagged_machine_still_refuses_an_unknown_state() {
    let mut save = serde_json::to_value(busy_gate()).unwrap();
    save["states"]["ajar"] = json!(null);
    let error = serde_json::from_value::<Gate>(save).unwrap_err().to_string();
    assert!(error.contains("`ajar`"), "{error}");
}

#[test]
fn a_machine_loads_from_inside_a_tagged_enum_or_a_flattened_field() {
    state_machine! {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        machine Lamp { #[derive(Default)] states { Off: (), On: Height } default On; timed; }
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "type")]
    enum Thing {
        Lamp(Lamp),
        Gate {
            level: u8,
            #[serde(flatten)]
            gate: Gate,
        },
    }

    let lamp = Lamp::new(LampStates::default());
    let things = vec![Thing::Lamp(lamp), Thing::Gate { level: 2, gate: busy_gate() }];
    assert_eq!(Format::Json.load::<Vec<Thing>>(Format::Json.save(&things)).unwrap(), things);
}
