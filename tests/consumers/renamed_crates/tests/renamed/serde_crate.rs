//! `#[serde(crate = "..")]` on a machine reaches everything that is stored in it.

use saving::{Deserialize, Serialize};

fsm::state_machine! {
    crate = fsm;

    #[derive(Debug, PartialEq)]
    #[cfg_attr(test, derive(Serialize, Deserialize), serde(rename = "Save", crate = "saving"))]
    machine Door<C>(_: C) {
        #[derive(Default)]
        states { Shut: () { Latched: (), Locked: () }, Open: () }
        default Latched;
        on Knock(times: u8) buffer(5) { Open => resume Shut, _ => wait }

        #[derive(Deserialize)]
        #[serde(crate = "saving")]
        enum DoorEvent;
    }
}

#[test]
fn a_save_round_trips() {
    let mut door = Door::at(DoorStates::default(), DoorTarget::Locked);
    door.handle(serde_json::from_str(r#"{ "Knock": 2 }"#).unwrap(), &mut ());

    let save = serde_json::to_string(&door).unwrap();
    let loaded: Door<()> = serde_json::from_str(&save).unwrap();
    assert!(loaded.is_buffering());
    assert_eq!(loaded, door);
}
