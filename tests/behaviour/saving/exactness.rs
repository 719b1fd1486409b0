//! A save of the same declaration is the machine that was saved, or an error.

use std::fmt::Debug;

use multistate::state_machine;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::assert_names;
use super::formats::Format;
use super::lamp::{Bulb, Lamp, mid_signal};
use super::ogre::{Ogre, mid_meal};

#[test]
fn a_save_that_is_cut_anywhere_is_an_error() {
    fn cut<M: Serialize + DeserializeOwned + Debug>(machine: &M) {
        for format in Format::every() {
            let save = format.save(machine);
            let is_text = matches!(format, Format::Toml | Format::Yaml);
            for length in 0..save.len() - usize::from(is_text) {
                let loaded = format.load::<M>(&save[..length]);
                assert!(loaded.is_err(), "{format:?} at {length} of {}: {loaded:?}", save.len());
            }
        }
    }
    cut(&mid_signal());
    cut(&mid_meal());
}

/// Each key in the value, as its object's pointer and its name.
fn keys(value: &Value, pointer: &str) -> Vec<(String, String)> {
    let fields = value.as_object().into_iter().flatten();
    let of_field = |(key, inner): (&String, _)| {
        keys(inner, &format!("{pointer}/{key}"))
            .into_iter()
            .chain([(pointer.to_owned(), key.clone())])
    };
    fields.flat_map(of_field).collect()
}

#[test]
fn a_save_that_has_lost_a_field_is_an_error_unless_that_said_nothing() {
    let whole = serde_json::to_value(mid_meal()).unwrap();
    for (pointer, key) in keys(&whole, "") {
        let mut save = whole.clone();
        let lost =
            save.pointer_mut(&pointer).unwrap().as_object_mut().unwrap().remove(&key).unwrap();
        if let Ok(ogre) = serde_json::from_value::<Ogre>(save) {
            assert!(lost.is_null() || key == "fingerprint", "{pointer}/{key}");
            assert_eq!(ogre, mid_meal(), "{pointer}/{key}");
        }
    }
}

#[test]
fn a_changed_byte_can_only_change_the_games_own_values() {
    state_machine! {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        machine Guard {
            #[derive(Default)]
            states { Calm: () { Stand: (), Walk: () cooldown(9) }, Alert: () lasts(5) { Look: (), Shout: () } }
            timed;
            sequence Alarm = [Look, Shout];
            random multi Idle = [Walk, Stand];
            default Stand;
            on Relax buffer(4) { Alert => wait, _ => resume Calm }
        }
    }
    let mut guard = Guard::at(GuardStates::default(), GuardTarget::Walk);
    guard.force_set(GuardTarget::Alarm);
    guard.handle(GuardEvent::Relax);
    guard.tick_by(2);
    for format in Format::every() {
        let save = format.save(&guard);
        for (index, bit) in (0..save.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
            let mut edit = save.clone();
            edit[index] ^= 1 << bit;
            assert!(
                format.load::<Guard>(edit).ok().is_none_or(|loaded| loaded == guard),
                "{format:?} at {index}"
            );
        }
    }
}

#[test]
fn a_position_can_be_edited_once_the_fingerprint_is_removed() {
    let mut save = serde_json::to_value(mid_signal()).unwrap();
    save["position"]["elapsed"] = 7.into();
    let error = serde_json::from_value::<Lamp>(save.clone()).unwrap_err().to_string();
    assert_names(&error, &["`Lamp`", "damaged", "`fingerprint`"]);

    save.as_object_mut().unwrap().remove("fingerprint");
    assert_eq!(serde_json::from_value::<Lamp>(save).unwrap().elapsed(), 7);
}

#[test]
fn a_positional_save_of_another_declaration_says_so() {
    state_machine! {
        #[derive(Serialize)]
        machine Old { states { Off: (), On: Bulb } default Off; }
    }
    state_machine! {
        #[derive(Debug, Deserialize)]
        machine Later { #[serde(retired = "on")] states { Off: () } default Off; }
    }
    // Its zeros would do for a whole position of format 2.
    let old = Old::new(OldStates { off: (), on: Bulb { watts: 0, hours: 0.0 } });
    for format in Format::POSITIONAL {
        let error = format.load::<Later>(format.save(&old)).unwrap_err();
        // postcard drops the words of any error.
        assert!(
            format == Format::Postcard || error.contains("another declaration of `Later`"),
            "{error}"
        );
    }
}

#[test]
fn figures_and_code_are_no_part_of_the_fingerprint() {
    state_machine! {
        #[derive(Serialize)]
        machine Old {
            #[derive(Default)]
            states { Stand: (), Dash: () lasts(4) cooldown(30) }
            timed;
            default Stand;
            on Go buffer(3) { _ => Dash }
        }
    }
    state_machine! {
        #[derive(Deserialize)]
        machine Later {
            states { Stand: (), #[serde(alias = "Roll")] Dash: () lasts(9) cooldown(10) }
            timed;
            default Stand;
            on Halt { _ => Stand }
            on Go buffer(6) { Stand => Dash, _ => wait }
        }
    }
    let old = Old::at(OldStates::default(), OldTarget::Dash);
    for format in Format::POSITIONAL {
        assert_eq!(format.load::<Later>(format.save(&old)).unwrap().current(), LaterStateId::Dash);
    }
}
