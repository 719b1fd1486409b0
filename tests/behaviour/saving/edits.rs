//! Saves that a person or another tool has rewritten, with no change of meaning.

use serde_json::Value;

use super::fighter::{Fighter, mid_combo};
use super::formats::Format;
use super::player::mid_attack;

fn with_keys_reversed(value: Value) -> Value {
    let Value::Object(object) = value else { return value };
    object.into_iter().rev().map(|(key, value)| (key, with_keys_reversed(value))).collect()
}

#[test]
fn the_order_of_keys_does_not_matter() {
    let fighter = with_keys_reversed(serde_json::to_value(mid_combo()).unwrap());
    assert_eq!(Format::Json.load(fighter.to_string()), Ok(mid_combo()));

    let player = with_keys_reversed(serde_json::to_value(mid_attack()).unwrap());
    assert_eq!(Format::Json.load(player.to_string()), Ok(mid_attack()));
}

#[test]
fn spaces_and_line_endings_do_not_matter() {
    for format in Format::TEXT {
        let save = format.save_text(&mid_combo());
        let edits = [
            save.replace('\n', "\r\n"),
            save.replace([' ', '\n'], ""),
            format!("\n\t{}\n\n", save.replace(':', " :\t")),
        ];
        for edit in edits {
            assert_eq!(format.load(&edit), Ok(mid_combo()), "{edit}");
        }
    }
}

#[test]
fn a_save_can_be_written_by_hand() {
    let save = r#"(
        kept: Some((time_left: 4, event: Attack(30))),
        // An active parent needs no history: it is the current leaf.
        position: (
            history: { "Feet": (watching: Some(Idle), leaf: Run) },
            elapsed: 2, finished: false, watching: Some(FollowUp), current: Thrust,
        ),
        states: (
            thrust: (power: 20, frame: 3), slash: (power: 10, frame: 4),
            hurt: (), flip: (), combo: (), run: (), stand: (), feet: (),
        ),
    )"#;
    assert_eq!(Format::Ron.load::<Fighter>(save), Ok(mid_combo()));
}

#[test]
fn ron_may_carry_the_names_of_its_structs() {
    let style = ron::ser::PrettyConfig::new().struct_names(true);
    let save = ron::ser::to_string_pretty(&mid_combo(), style).unwrap();
    assert_eq!(Format::Ron.load(save), Ok(mid_combo()));
}
