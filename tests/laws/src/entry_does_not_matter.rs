//! By updates and in steps of 1, a state gets the same updates and timed blocks however it was entered.

use crate::cases::ENTRANCES;
use crate::game::Act::{self, Send, SetFlags, Start, Tick};
use crate::game::{Case, Game, check};
use crate::world::{Input, Note};
use std::iter::repeat_n;

const WAYS_IN: [(&str, &[Act]); 6] = [
    ("a kept event", &[Send(Input::Jab), Tick(1), SetFlags(1 << 0)]),
    ("an `on tick` arm", &[SetFlags(1 << 1)]),
    ("a watcher", &[Send(Input::Toggle), Tick(1), SetFlags(1 << 2)]),
    ("an `on finish` arm", &[SetFlags(1 << 3)]),
    ("a sequence", &[Send(Input::Kick)]),
    ("a start", &[Start]),
];

/// All that is noted from the first entry up to that state's exit.
fn first_stay(case: &Case, idle_ticks: usize, way_in: &[Act]) -> Vec<Note> {
    let script = repeat_n(Tick(1), idle_ticks).chain(way_in.iter().copied()).chain([Tick(1); 40]);
    let mut notes = Game::new(case.top).play(script);
    let Some(&Note::Enter(state)) = notes.first() else {
        panic!("{way_in:?} does not begin with an entry: {notes:?}")
    };
    notes
        .truncate(notes.iter().position(|note| *note == Note::Exit(state)).expect("the stay ends"));
    notes
}

#[test]
fn every_way_in_gives_the_stay_that_an_event_gives() {
    check(ENTRANCES, |case, rng| {
        let by_event = first_stay(case, 0, &[Send(Input::Poke)]);
        for (name, way_in) in WAYS_IN {
            assert_eq!(
                first_stay(case, rng.usize(..8), way_in),
                by_event,
                "entered by {name}, and by an event"
            );
        }
    });
}
