//! A save with field names still opens after a state is renamed or retired.

use multistate::state_machine;
use serde::{Deserialize, Serialize};

use super::fighter::Swing;
use super::formats::Format;
use crate::support::place;

state_machine! {
    #[derive(Serialize)]
    machine Old {
        #[derive(Default)]
        states { Ground: () { Stand: (), Walk: Swing }, Fly: (), Glide: Swing, Hover: () }
        auto multi Moving = [Walk];
        default Stand;

        on Land { _ => resume Ground }
    }
}

/// The old machine after going to each target in turn, with a value in `Walk`.
fn old_save(format: Format, targets: &[OldTarget]) -> Vec<u8> {
    let mut old = Old::new(OldStates::default());
    old.states_mut().walk.power = 7;
    for &target in targets {
        old.force_set(target);
    }
    format.save(&old)
}

state_machine! {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    machine Later {
        #[serde(retired = "glide", retired = "hover")]
        states {
            #[serde(alias = "ground", alias = "Ground")]
            OnFoot: () {
                Stand: (),
                #[serde(alias = "walk")]
                #[cfg_attr(test, serde(alias = "Walk"))]
                Stroll: Swing,
            }
            #[serde(alias = "Glide", alias = "Hover")]
            Fly: (),
        }
        #[serde(alias = "Moving")]
        auto multi Going = [Stroll];
        default Stand;

        on Land { _ => resume OnFoot }
    }
}

#[test]
fn a_renamed_leaf_keeps_its_value_its_place_and_its_renamed_watcher() {
    for format in Format::TEXT {
        let later: Later = format.load(old_save(format, &[OldTarget::Moving])).unwrap();
        assert_eq!((place(&later), later.states().stroll.power), ("Stroll in Going".into(), 7));
    }
}

#[test]
fn a_renamed_parent_keeps_its_history() {
    for format in Format::TEXT {
        let save = old_save(format, &[OldTarget::Moving, OldTarget::Fly]);
        let mut later: Later = format.load(save).unwrap();
        later.handle(LaterEvent::Land);
        assert_eq!(place(&later), "Stroll in Going");
    }
}

#[test]
fn a_retired_leaf_gives_its_place_to_the_one_with_its_alias() {
    for format in Format::TEXT {
        for retired in [OldTarget::Glide, OldTarget::Hover] {
            let later: Later = format.load(old_save(format, &[retired])).unwrap();
            assert_eq!(later.current(), LaterStateId::Fly);
        }
    }
}

#[test]
fn the_next_save_has_only_the_new_names_and_opens_in_every_format() {
    let later: Later = Format::Json.load(old_save(Format::Json, &[OldTarget::Moving])).unwrap();
    let save = Format::Json.save_text(&later).to_lowercase();
    for old_name in ["ground", "walk", "moving", "glide", "hover"] {
        assert!(!save.contains(old_name), "{old_name} in {save}");
    }
    for format in Format::ALL {
        assert_eq!(format.load::<Later>(format.save(&later)).unwrap(), later, "{format:?}");
    }
}

#[test]
fn a_field_that_was_not_retired_is_still_an_error() {
    for format in Format::TEXT {
        let save = String::from_utf8(old_save(format, &[])).unwrap().replace("glide", "glider");
        let error = format.load::<Later>(save).unwrap_err();
        assert!(error.contains("`glider`"), "{error}");
    }
}

#[test]
fn retiring_a_field_does_not_give_its_leaf_a_place() {
    state_machine! {
        #[derive(Debug, Deserialize)]
        machine Grounded {
            #[serde(retired = "fly")]
            #[serde(retired = "glide", retired = "hover")]
            states { Ground: () { Stand: (), Walk: Swing } }
            default Stand;

            on Land { _ => resume Ground }
        }
    }
    for format in Format::TEXT {
        let mut grounded: Grounded = format.load(old_save(format, &[OldTarget::Walk])).unwrap();
        grounded.handle(GroundedEvent::Land);
        assert_eq!((place(&grounded), grounded.states().walk.power), ("Walk".into(), 7));

        let error = format.load::<Grounded>(old_save(format, &[OldTarget::Fly])).unwrap_err();
        assert!(error.contains("`Fly`"), "{error}");
    }
}

#[test]
fn an_alias_is_no_name_outside_a_save() {
    assert!("Walk".parse::<LaterStateId>().is_err());
}

#[test]
fn a_leaf_that_stands_in_gets_a_whole_stay_of_its_own() {
    state_machine! {
        #[derive(Serialize)]
        machine Before {
            #[derive(Default)]
            states { Long: () lasts(50), Short: () lasts(10), Idle: () }
            timed by updates;
            initial Long;
            default Idle;
        }
    }
    state_machine! {
        #[derive(Deserialize)]
        machine After(log: Vec<&'static str>) {
            states { #[serde(alias = "Long")] Short: () lasts(10), Idle: () }
            timed by updates;
            default Idle;
            on enter { Short => { log.push("enter") } }
            on tick { Short at(3) => { log.push("marker") } }
            on exit { Short => { log.push("exit") } }
        }
    }
    let mut before = Before::new(BeforeStates::default());
    before.tick_by(20);
    for format in Format::TEXT {
        let (mut after, mut log) =
            (format.load::<After>(format.save(&before)).unwrap(), Vec::new());
        let end = (0..20).find(|_| after.tick(&mut log).is_some());
        assert_eq!((end, log), (Some(10), vec!["enter", "marker", "exit"]), "{format:?}");
    }
}
