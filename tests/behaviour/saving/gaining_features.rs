//! A save with field names still opens once its machine has taken up a feature.

use multistate::state_machine;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::formats::Format;
use crate::support::timeline;

state_machine! {
    #[derive(Serialize)]
    machine Old {
        #[derive(Default)]
        states { Idle: (), Busy: () { Work: (), Rest: () } }
        timed;
        default Idle;
        on Call(line: u8) buffer(9) { _ => wait }
    }
}

/// Opens a save from each text format, made four ticks into `Work` with a kept call.
fn upgraded<M: DeserializeOwned>() -> [Result<M, String>; 2] {
    let mut old = Old::at(OldStates::default(), OldTarget::Work);
    old.handle(OldEvent::Call(3));
    old.tick_by(4);
    Format::TEXT.map(|format| format.load(format.save(&old)))
}

/// The same machine, with these states and items.
macro_rules! later {
    ($(#[$attribute:meta])? { $($states:tt)* } $($item:tt)*) => {
        state_machine! {
            #[derive(Debug, Deserialize)]
            machine Later {
                $(#[$attribute])?
                states { Idle: (), $($states)* }
                timed;
                default Idle;
                on Call(line: u8) buffer(9) { _ => wait }
                $($item)*
            }
        }
    };
}

#[test]
fn cooldowns_are_zero_and_nothing_is_followed_or_done() {
    later! {
        { Busy: () cooldown(5) { Work: (), Rest: () cooldown(5) } }
        sequence Shift = [Work, Rest];
        on Quit { _ => done }
    }
    for later in upgraded::<Later>().map(Result::unwrap) {
        assert_eq!((later.cooldowns().busy, later.cooldowns().rest), (0, 0));
        assert_eq!((later.following(), later.is_done()), (None, false));
    }
}

#[test]
fn the_seed_is_zero() {
    later!({ Busy: () { Work: (), Rest: () } } random multi Any = [Work, Rest];);
    let draws = |later: &mut Later| [(); 32].map(|()| later.try_reset(LaterTarget::Any));
    let [mut loaded, mut seeded] = upgraded::<Later>().map(Result::unwrap);
    seeded.seed(0);
    assert_eq!(draws(&mut loaded), draws(&mut seeded));
}

#[test]
fn the_clock_of_a_parent_is_that_of_the_leaf() {
    later!({ Busy: () lasts(7) { Work: (), Rest: () } });
    for mut later in upgraded::<Later>().map(Result::unwrap) {
        assert_eq!(timeline(&mut later, &mut (), 3), "Work*2 Idle*1");
    }
}

#[test]
fn a_kept_event_goes_to_its_present_slot() {
    state_machine! {
        #[derive(Deserialize)]
        machine Later(lines: Vec<u8>) {
            states { Idle: (), Busy: () { Work: (), Rest: () } }
            timed;
            default Idle;
            on Knock buffer(9) { _ => wait }
            on Call(line: u8) buffer(9) apart { _ => { lines.push(line) } }
        }
    }

    for mut later in upgraded::<Later>().map(Result::unwrap) {
        let mut lines = Vec::new();
        later.handle(LaterEvent::Knock, &mut lines);
        later.tick(&mut lines);
        assert_eq!(lines, [3]);
    }
}

#[derive(multistate::CharacterState, Debug, Default, Deserialize)]
struct Volume(u8);

state_machine! {
    #[derive(Debug, Deserialize)]
    machine Radio { #[derive(Default)] states { Volume } timed; default Volume; }
}

#[test]
fn an_inner_machine_takes_its_default_states() {
    later!(#[derive(Default)] {
        Busy: () runs(plain: Radio, resume loud: Radio = RadioStates { volume: Volume(9) }) {
            Work: (),
            Rest: (),
        }
    });
    for mut later in upgraded::<Later>().map(Result::unwrap) {
        later.tick();
        let LaterStates { plain, loud, .. } = later.states();
        assert_eq!([plain, loud].map(|radio| radio.states().volume.0), [0, 9]);
        assert_eq!(plain.elapsed(), 1);
    }
}

#[test]
fn one_with_no_default_is_named_as_missing() {
    later!({ Busy: () runs(radio: Radio) { Work: (), Rest: () } });
    for error in upgraded::<Later>().map(Result::unwrap_err) {
        assert!(error.contains("missing field") && error.contains("`radio`"), "{error}");
    }
}

#[test]
fn another_leaf_may_have_gained_data() {
    later!({ Busy: () { Work: (), Rest(u8): () } } on Tire { _ => Rest(1) });
    for later in upgraded::<Later>().map(Result::unwrap) {
        assert_eq!((later.current(), later.rest_data()), (LaterStateId::Work, None));
    }
}

#[test]
fn the_current_leaf_may_not() {
    later!({ Busy: () { Work(u8): (), Rest: () } } on Hire { _ => Work(1) });
    for error in upgraded::<Later>().map(Result::unwrap_err) {
        assert!(error.contains("Work") && error.contains("data"), "{error}");
    }
}

#[test]
fn a_sequence_outside_the_watcher_is_an_error() {
    state_machine! {
        #[derive(Debug, Serialize, Deserialize)]
        machine Brute {
            #[derive(Default)]
            states { Walk: (), Smash: () }
            auto multi Calm = [Walk];
            auto multi Wild = [Slam];
            sequence Slam = [Walk, Smash];
            default Wild;
        }
    }
    for format in Format::TEXT {
        let mut save = format.save(&Brute::new(BruteStates::default()));
        assert!(format.load::<Brute>(save.clone()).is_ok());
        let watcher = save.windows(4).position(|word| word == b"Wild").unwrap();
        save[watcher..][..4].copy_from_slice(b"Calm");
        let error = format.load::<Brute>(save).unwrap_err();
        assert!(error.contains("`following` cannot be `Slam`: it is not in `Calm`"), "{error}");
    }
}
