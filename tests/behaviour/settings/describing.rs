//! What `describe_settings` tells a tool.

use std::ops::RangeInclusive;

use multistate::{CharacterState, Tunable, state_machine};

use super::knight::knight;
use super::paths;

fn ranges(machine: &impl Tunable) -> Vec<(&'static str, Option<f64>, Option<f64>)> {
    let mut rows = Vec::new();
    machine.describe_settings(|setting| rows.push((setting.name(), setting.min(), setting.max())));
    rows
}

#[test]
fn each_setting_comes_once_under_its_path_in_the_order_of_the_file() {
    assert_eq!(
        paths(&knight()).join(" "),
        "armed.frames armed.wind_up slash.damage slash.reach.length slash.element slash.sound"
    );
}

#[test]
fn docs_keep_their_paragraphs_and_lose_their_margin() {
    let mut docs = Vec::new();
    knight().describe_settings(|setting| docs.push(setting.docs()));
    let damage = "Health that one hit takes.\n\nArmour is subtracted from it.";
    assert_eq!(docs, ["", "", damage, "Metres.", "", ""]);
}

#[test]
fn a_range_gives_the_ends_that_it_has_now() {
    let mut knight = knight();
    knight.states_mut().armed.frames = 20;
    assert_eq!(
        ranges(&knight)[..4],
        [
            ("frames", None, None),
            ("wind_up", None, Some(20.0)),
            ("damage", Some(1.0), Some(50.0)),
            ("length", Some(0.5), None),
        ]
    );
}

#[test]
fn a_constant_range_has_ends_and_one_of_letters_has_none() {
    const TURNS: RangeInclusive<i8> = -3..=3;

    #[derive(CharacterState, Clone, Default)]
    struct Dial {
        #[state(setting, range = TURNS)]
        turn: i8,
        #[state(setting, range = 'a'..='f')]
        grade: char,
    }

    state_machine! {
        machine Safe {
            #[derive(Default)]
            states { Dial }
            default Dial;
            settings;
        }
    }

    let safe = Safe::new(SafeStates::default());
    assert_eq!(ranges(&safe), [("turn", Some(-3.0), Some(3.0)), ("grade", None, None)]);
}
