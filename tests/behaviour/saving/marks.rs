//! The counters that a save holds beside the clocks.

use multistate::state_machine;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::formats::Format;
use crate::support::script::script;

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    machine Wand(open: bool) -> u8 {
        #[derive(Default)]
        states { Dim: (), Lit: () lasts(random 2..=9) }
        timed by updates;
        default Dim;
        on Cast { Dim => Lit, Lit => done(7) }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    machine Mage(open: bool) {
        #[derive(Default)]
        states {
            Idle: (),
            Chant: () runs(wand: Wand) { Hum: () lasts(2), Sing: () lasts(3), default Hum; }
            Gate: () cooldown(9),
        }
        timed;
        time_scale(0.7);
        sequence Song = [Hum, Sing, Hum, Hum];
        default Idle;

        on Begin { _ => Song }
        on Cast { Chant => pass(wand), _ => resume Chant }
        on Rest { _ => Idle }
        on wand.Lit { _ if *open => Gate }
        on wand.done(_power: u8) { _ => Gate }
        on tick { Gate during(2..3) => Idle, _ every(5) => { *open = !*open } }
    }
}

fn play(mage: &mut Mage, open: &mut bool, roll: usize) {
    match [MageEvent::Begin, MageEvent::Cast, MageEvent::Rest].into_iter().nth(roll % 9) {
        Some(event) => _ = mage.handle(event, open),
        None => _ = mage.tick_by(roll as u32 / 9 % 4, open),
    }
}

#[test]
fn a_machine_comes_back_whole_from_any_moment_in_each_format() {
    let (mut mage, mut open) = (Mage::new(MageStates::default(), &mut false), false);
    let mut names = std::collections::BTreeSet::new();
    for roll in script(1500) {
        play(&mut mage, &mut open, roll);
        for format in Format::every() {
            assert_eq!(format.load(format.save(&mage)).as_ref(), Ok(&mage), "{format:?}");
        }
        let save = serde_json::to_value(&mage).unwrap();
        for position in [&save["position"], &save["states"]["wand"]["position"]] {
            names.extend(
                position["marks"].as_object().into_iter().flat_map(|map| map.keys().cloned()),
            );
        }
    }
    let names: Vec<_> = names.into_iter().collect();
    assert_eq!(
        names.join(" "),
        "age duration news_wand__Lit remainder repeat repeat_in_Chant stride unseen"
    );
}

fn loaded_with(marks: Value) -> Result<Mage, String> {
    let mut save = serde_json::to_value(Mage::new(MageStates::default(), &mut false)).unwrap();
    assert_eq!(save["position"].get("marks"), None, "counters that say nothing are left out");
    save["position"]["marks"] = marks;
    serde_json::from_value(save).map_err(|error| error.to_string())
}

#[test]
fn a_counter_that_is_unknown_or_does_not_fit_is_named() {
    assert!(loaded_with(json!({ "age": 0 })).is_ok());
    for (name, value) in [("agee", 1_u64), ("remainder", 1 << 40), ("repeat", 1)] {
        let error = loaded_with(json!({ name: value })).unwrap_err();
        assert!(error.contains(&format!("`{name}`")), "{error}");
    }
}
