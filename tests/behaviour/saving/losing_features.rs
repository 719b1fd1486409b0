//! A save with field names is fitted to a machine that has dropped or moved what it holds.

use multistate::{CharacterState, state_machine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::damage::assert_names;
use super::formats::Format;
use super::lamp::{Bulb, mid_signal};
use crate::support::place;

fn in_each_format<M: DeserializeOwned>(old: &impl Serialize) -> [Result<M, String>; 5] {
    Format::NAMED.map(|format| format.load(format.save(old)))
}

state_machine! {
    #[derive(Serialize)]
    machine Old {
        #[derive(Default)]
        states { Idle: () cooldown(9), Busy: () lasts(9) { Work: (), Rest: () }, Spare: () }
        timed;
        sequence Shift = [Work, Rest];
        auto multi Duty = [Shift];
        random multi Any = [Idle, Rest];
        default Spare;
        on Back { _ => resume Busy }
        on Quit { _ => done }
        on Call(_line: u8, _tone: u8) buffer(9) { _ => wait }
        on Knock buffer(9) apart { _ => wait }
    }
}

fn at_work() -> Old {
    let mut old = Old::at(OldStates::default(), OldTarget::Idle);
    old.force_set(OldTarget::Duty);
    old.handle(OldEvent::Call(1, 2));
    old.handle(OldEvent::Knock);
    old.tick_by(2);
    old
}

#[test]
fn all_that_no_longer_applies_is_dropped_and_the_leaf_stays() {
    state_machine! {
        #[derive(Deserialize)]
        machine Bare { states { Work: (), Idle: () } default Idle; }
    }
    for bare in in_each_format::<Bare>(&at_work()) {
        assert_eq!(place(&bare.unwrap()), "Work");
    }
}

#[test]
fn an_event_that_is_still_buffered_stays_kept() {
    state_machine! {
        #[derive(Deserialize)]
        machine Later { states { Work: (), Idle: () } default Idle; on Knock buffer(9) { _ => Idle } }
    }
    for mut later in in_each_format::<Later>(&at_work()).map(Result::unwrap) {
        assert_eq!(later.tick().map(|change| change.next()), Some(LaterStateId::Idle));
    }
}

state_machine! {
    #[derive(Serialize, Deserialize)]
    machine Watched {
        #[derive(Default)]
        states { Work: (), Spare: () }
        auto multi Life = [Work];
        default Life;
    }
}

#[test]
fn a_default_that_has_become_an_auto_multi_watches_its_leaves() {
    let places = |target| {
        in_each_format::<Watched>(&Old::at(OldStates::default(), target))
            .map(|new| place(&new.unwrap()))
    };
    assert_eq!(places(OldTarget::Work), ["Work in Life"; 5]);
    assert_eq!(places(OldTarget::Duty), ["Work in Life"; 5]);
    assert_eq!(places(OldTarget::Spare), ["Spare"; 5]);
}

#[test]
fn a_leaf_that_was_unwatched_on_purpose_stays_so() {
    state_machine! {
        #[derive(Deserialize)]
        machine Later { states { Work: (), Spare: (), New: () } auto multi Life = [Work]; default Life; }
    }
    for later in
        in_each_format::<Later>(&Watched::at(WatchedStates::default(), WatchedTarget::Work))
    {
        assert_eq!(place(&later.unwrap()), "Work");
    }
}

#[test]
fn a_states_fields_and_a_leafs_data_are_dropped_only_if_it_is_retired() {
    macro_rules! patched {
        ($(#[$attribute:meta])* { $($states:tt)* }) => {{
            state_machine! {
                #[derive(Debug, Deserialize)]
                machine Later { $(#[$attribute])* states { Off: Bulb, On: Bulb { Bright: Bulb, $($states)* } } default Off; }
            }
            in_each_format::<Later>(&mid_signal()).map(|later| later.map(|later| place(&later)))
        }};
    }
    for error in patched!({ Signalling(String): Bulb }).map(Result::unwrap_err) {
        assert_names(&error, &["`dim`", "`retired`"]);
    }
    for error in patched!({ Dim: (), Signalling(String): Bulb }).map(Result::unwrap_err) {
        assert_names(&error, &["in `dim`", "map"]);
    }
    for error in patched!({ Dim: Bulb, Signalling: Bulb }).map(Result::unwrap_err) {
        assert_names(&error, &["data for `Signalling`"]);
    }
    let retired =
        patched!(#[serde(retired = "signalling")] { #[serde(alias = "Signalling")] Dim: Bulb });
    assert_eq!(retired.map(Result::unwrap), ["Dim"; 5]);
}

#[test]
fn an_inner_machine_that_a_save_of_format_2_lacks_starts_in_the_next_call() {
    #[derive(CharacterState, Default, Deserialize)]
    #[state(context = i32, on_enter, on_exit)]
    struct Glow;

    impl Glow {
        fn on_enter(&mut self, lights: &mut i32) {
            *lights += 1;
        }

        fn on_exit(&mut self, lights: &mut i32) {
            *lights -= 1;
        }
    }

    state_machine! {
        #[derive(Deserialize)]
        machine Aura(lights: i32) { #[derive(Default)] states { Glow } default Glow; }
    }
    state_machine! {
        #[derive(Deserialize)]
        machine Hero(lights: i32) {
            #[derive(Default)]
            states { Alive: () runs(aura: Aura), Dead: () }
            default Alive;
            on Poke { _ => {} }
        }
    }

    let save = r#"{ "states": {}, "position": { "current": "Alive", "finished": false } }"#;
    let (mut hero, mut lights) = (Format::Json.load::<Hero>(save).unwrap(), 0);
    multistate::explain_event(&mut hero, HeroEvent::Poke, &mut lights);
    assert_eq!(lights, 0);
    hero.handle(HeroEvent::Poke, &mut lights);
    hero.tick(&mut lights);
    assert_eq!(lights, 1);
    hero.force_set(HeroTarget::Dead, &mut lights);
    assert_eq!(lights, 0);
}
