//! A damaged save is an error that names the cause, and never a panic.

use std::fmt::Debug;

use multistate::{Machine, Target};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::fighter::{self, Fighter, mid_combo};
use super::formats::Format;
use super::player::{self, Body, mid_attack};
use crate::support::script::script;

#[track_caller]
pub(super) fn assert_names(error: &str, words: &[&str]) {
    assert!(words.iter().all(|word| error.contains(word)), "{error:?} should name {words:?}");
}

/// The error from the fighter's save, with the part at `pointer` replaced.
#[track_caller]
fn error_with(pointer: &str, value: Value) -> String {
    let mut save = serde_json::to_value(mid_combo()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    Format::Json.load::<Fighter>(save.to_string()).unwrap_err()
}

#[test]
fn every_truncation_is_an_error() {
    fn truncate<M: Serialize + DeserializeOwned + Debug>(machine: &M) {
        for format in Format::ALL {
            let save = format.save(machine);
            for length in 0..save.len() {
                let error = format.load::<M>(&save[..length]).unwrap_err();
                match format {
                    Format::Json => assert_names(&error, &["EOF"]),
                    Format::Postcard => assert_names(&error, &["end of buffer"]),
                    // RON says what it expected instead, after the line and column.
                    _ => assert!(error.starts_with(char::is_numeric), "{error}"),
                }
            }
        }
    }
    truncate(&mid_combo());
    truncate(&mid_attack());
}

/// Misspells each occurrence of each word in turn, and returns the ones that went unnamed.
pub(super) fn unnamed_misspellings<M>(machine: &M, words: &str) -> Vec<String>
where
    M: Serialize + DeserializeOwned + Debug,
{
    let mut unnamed = Vec::new();
    for format in Format::TEXT {
        let save = format.save_text(machine);
        for word in words.split(' ') {
            assert!(save.contains(word), "{word}");
            for (start, _) in save.match_indices(word) {
                let mut edit = save.clone();
                edit.insert(start + word.len(), 'x');
                let result = format.load::<M>(edit);
                if !result.as_ref().is_err_and(|error| error.contains(word)) {
                    unnamed.push(format!("{word} in {format:?}: {result:?}"));
                }
            }
        }
    }
    unnamed
}

#[test]
fn a_misspelt_name_is_named() {
    assert_eq!(
        unnamed_misspellings(&mid_combo(), "Thrust FollowUp Run Idle Feet Combo Attack"),
        [""; 0]
    );
}

#[test]
fn a_misspelt_key_is_named() {
    let keys = "states thrust feet position current watching finished elapsed history leaf \
                kept waiting time_left fingerprint summary entered check";
    assert_eq!(unnamed_misspellings(&mid_combo(), keys), [""; 0]);
}

#[test]
fn the_current_state_must_be_a_leaf() {
    for name in ["FollowUp", "Combo"] {
        assert_names(&error_with("/position/current", json!(name)), &[name]);
    }
}

#[test]
fn the_watcher_must_be_an_auto_multi() {
    for pointer in ["/position/watching", "/position/history/Feet/watching"] {
        for name in ["Thrust", "Opener"] {
            assert_names(&error_with(pointer, json!(name)), &[name, "not an auto multi"]);
        }
    }
}

#[test]
fn the_watcher_must_have_the_leaf() {
    assert_names(&error_with("/position/watching", json!("Idle")), &["Idle", "Thrust"]);
    let error = error_with("/position/history/Feet/watching", json!("FollowUp"));
    assert_names(&error, &["FollowUp", "Run"]);
}

#[test]
fn history_must_lie_inside_its_parent() {
    let error = error_with("/position/history/Feet", json!({ "leaf": "Hurt", "watching": null }));
    assert_names(&error, &["history", "Feet", "Hurt"]);
}

#[test]
fn the_history_of_an_active_parent_must_be_the_current_place() {
    for (key, value) in [("leaf", json!("Flip")), ("watching", Value::Null)] {
        let error = error_with(&format!("/position/history/Combo/{key}"), value);
        assert_names(&error, &["history", "Combo", "Thrust"]);
    }
}

#[test]
fn a_parent_has_only_one_history() {
    let twice = r#""history": { "Feet": { "leaf": "Stand", "watching": null },"#;
    let save = Format::Json.save_text(&mid_combo()).replace(r#""history": {"#, twice);
    assert_names(&Format::Json.load::<Fighter>(save).unwrap_err(), &["duplicate", "Feet"]);
}

#[test]
fn a_kept_event_must_have_a_buffer() {
    assert_names(&error_with("/kept/waiting", json!("Hit")), &["Hit"]);
}

#[test]
fn a_kept_event_must_have_time_left() {
    assert_names(&error_with("/kept/time_left", json!(0)), &["`time_left`", "nonzero"]);
}

/// Every machine that loads from a postcard save with one byte changed.
pub(super) fn survivors<M: Machine + Serialize + DeserializeOwned>(machine: &M) -> Vec<M> {
    let save = Format::Postcard.save(machine);
    let mut survivors = Vec::new();
    for index in 0..save.len() {
        let mut edit = save.clone();
        for byte in (0..=u8::MAX).filter(|&byte| byte != save[index]) {
            edit[index] = byte;
            survivors.extend(Format::Postcard.load::<M>(&edit));
        }
    }
    assert!((1..save.len() * 255).contains(&survivors.len()), "some load, and some do not");
    survivors
}

#[track_caller]
fn assert_watch_is_possible<M: Machine>(machine: &M) {
    assert!(machine.watching().is_none_or(|multi| multi.members().contains(&machine.current())));
}

#[test]
fn a_fighter_with_any_byte_changed_fails_to_load_or_can_be_driven() {
    for mut fighter in survivors(&mid_combo()) {
        for roll in script(40) {
            assert_watch_is_possible(&fighter);
            fighter::play(&mut fighter, roll);
        }
    }
}

#[test]
fn a_player_with_any_byte_changed_fails_to_load_or_can_be_driven() {
    // Each takes another stretch of the script, so that together they reach every state.
    let mut rolls = script(usize::MAX);
    for mut player in survivors(&mid_attack()) {
        let mut body = Body::default();
        for roll in rolls.by_ref().take(40) {
            assert_watch_is_possible(&player);
            player::play(&mut player, &mut body, roll);
        }
    }
}
