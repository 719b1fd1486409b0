//! Damage to an optional field of a save is an error that names the field.

use serde_json::{Value, json};

use super::damage::{assert_names, survivors, unnamed_misspellings};
use super::formats::Format;
use super::ogre::{self, Ogre, OgreStateId, mid_meal};
use crate::support::script::script;

/// The error from the ogre's save, with the part at `pointer` replaced.
#[track_caller]
fn error_with(pointer: &str, value: Value) -> String {
    let mut save = serde_json::to_value(mid_meal()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    Format::Json.load::<Ogre>(save.to_string()).unwrap_err()
}

#[test]
fn every_truncation_is_an_error() {
    for format in Format::ALL {
        let save = format.save(&mid_meal());
        assert!((0..save.len()).all(|length| format.load::<Ogre>(&save[..length]).is_err()));
    }
}

#[test]
fn a_misspelt_key_or_name_is_named() {
    let words = "following clocks cooldowns dice done started holding others \
                 voice club roar Awake Slam Eat Find Nap";
    assert_eq!(unnamed_misspellings(&mid_meal(), words), [""; 0]);
}

#[test]
fn only_a_sequence_that_has_the_leaf_can_be_followed() {
    for place in ["/states/club/position", "/states/club/position/history/Armed"] {
        for name in ["Smash", "Opener", "Sweep"] {
            let error = error_with(&format!("{place}/following"), json!(name));
            assert_names(&error, &["follow", name]);
        }
    }
}

#[test]
fn the_history_of_an_active_parent_must_follow_the_same_sequence() {
    let error = error_with("/states/club/position/history/Armed/following", Value::Null);
    assert_names(&error, &["history", "Armed"]);
}

#[test]
fn a_clock_must_be_that_of_a_timed_parent_and_no_younger_than_its_leaf() {
    assert_names(&error_with("/position/clocks", json!({ "Roar": 3 })), &["clocks", "Roar"]);
    assert_names(&error_with("/position/clocks/Awake", json!(0)), &["clocks", "Awake"]);
}

#[test]
fn a_cooldown_must_be_that_of_a_state_that_has_one() {
    assert_names(&error_with("/position/cooldowns", json!({ "idle": 3 })), &["cooldowns", "idle"]);
}

#[test]
fn a_machine_that_is_done_has_finished_and_follows_nothing() {
    assert_names(&error_with("/states/voice/position/finished", json!(false)), &["done"]);

    let mut club = serde_json::to_value(&mid_meal().states().club).unwrap();
    club["position"]["done"] = json!(true);
    club["position"]["finished"] = json!(true);
    assert_names(&error_with("/states/club", club), &["done"]);
}

#[test]
fn only_a_machine_that_is_resumed_or_paused_is_listed_as_started() {
    assert_names(&error_with("/position/started", json!({ "idle": true })), &["started", "idle"]);
}

#[test]
fn data_must_fit_the_current_leaf() {
    assert_names(&error_with("/position/holding", json!("Idle")), &["data", "Idle"]);
    assert_names(&error_with("/position/holding", json!({ "Carry": "log" })), &["data", "Eat"]);
    assert_names(&error_with("/position/current", json!("Stalk")), &["data", "Stalk"]);
}

#[test]
fn a_slot_holds_one_event_which_has_a_buffer_and_time_left() {
    let first = serde_json::to_value(mid_meal()).unwrap()["kept"]["waiting"].clone();
    assert_names(&error_with("/kept/others/0/waiting", first), &["kept"]);
    assert_names(&error_with("/kept/others/0/waiting", json!("Wake")), &["Wake"]);
    assert_names(&error_with("/kept/others/0/time_left", json!(0)), &["time_left"]);
}

#[test]
fn an_ogre_with_any_byte_changed_fails_to_load_or_can_be_driven() {
    let mut rolls = script(usize::MAX);
    for mut ogre in survivors(&mid_meal()) {
        for roll in rolls.by_ref().take(20) {
            assert_eq!(ogre.eat_data().is_some(), ogre.current() == OgreStateId::Eat);
            ogre::play(&mut ogre, roll);
        }
    }
}

#[test]
fn a_value_of_the_wrong_kind_names_its_field() {
    let fields = [
        ("/states/club/position/following", "following"),
        ("/states/club/position/dice", "dice"),
        ("/states/club/position/done", "done"),
        ("/position/clocks", "clocks"),
        ("/position/clocks/Awake", "clocks"),
        ("/position/cooldowns", "cooldowns"),
        ("/position/cooldowns/roar", "cooldowns"),
        ("/position/started", "started"),
        ("/position/started/club", "started"),
        ("/position/holding", "holding"),
        ("/position/holding/Eat", "holding"),
        ("/kept/others", "others"),
    ];
    let errors = fields.map(|(pointer, field)| (pointer, field, error_with(pointer, json!(-1))));
    let unnamed: Vec<_> =
        errors.iter().filter(|(_, field, error)| !error.contains(field)).collect();
    assert!(unnamed.is_empty(), "{unnamed:#?}");
}
