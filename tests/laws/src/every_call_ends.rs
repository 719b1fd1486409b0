//! Each arm, kept event and giving way causes at most one change in a call, and the call returns them as one.

use crate::cases::TANGLES;
use crate::game::{Game, check, random_script};
use crate::world::{Name, Note};
use std::collections::BTreeSet;

/// The previous and next leaf of each change that the outermost machine's `observe` heard.
fn heard(notes: &[Note]) -> Vec<(Option<Name>, Name)> {
    let change = |note: &Note| match *note {
        Note::Changed("Top", previous, next) => Some((previous, next)),
        _ => None,
    };
    notes.iter().filter_map(change).collect()
}

#[test]
fn each_cause_makes_at_most_one_change() {
    check(TANGLES, |case, rng| {
        let mut game = Game::started(case.top);
        for act in random_script(rng, 200) {
            let (_, notes) = game.act(act);
            let mut handlers = BTreeSet::new();
            for note in &notes {
                if let Note::Arm(handler, _) = note {
                    assert!(
                        handlers.insert(handler),
                        "`on {handler}` made two changes in {act:?}: {notes:?}"
                    );
                }
            }
            // A sequence's step, the default or the watcher may make one with no arm.
            assert!(
                heard(&notes).len() <= handlers.len() + 1,
                "too many changes in {act:?}: {notes:?}"
            );
        }
    });
}

#[test]
fn a_call_returns_where_the_machine_stood_and_where_it_stands() {
    check(TANGLES, |case, rng| {
        let mut game = Game::started(case.top);
        for act in random_script(rng, 200) {
            let stood = game.machine.leaf();
            let (returned, notes) = game.act(act);
            let (stands, changes) = (game.machine.leaf(), heard(&notes));
            assert_eq!(
                returned,
                (!changes.is_empty()).then_some((Some(stood), stands)),
                "{act:?}: {notes:?}"
            );

            let mut leaf = stood;
            for (previous, next) in changes {
                assert_eq!(previous, Some(leaf), "`observe` missed a change in {act:?}: {notes:?}");
                leaf = next;
            }
            assert_eq!(leaf, stands, "`observe` missed the last change in {act:?}: {notes:?}");
        }
    });
}
