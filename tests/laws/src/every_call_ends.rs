//! Each arm, kept event and giving way causes at most one change in a call, and the call returns them as one.

use crate::cases::{TANGLES, TREES};
use crate::game::{Game, check, random_script};
use crate::world::{Name, Note};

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
    // A loop in an inner machine is caught by the limit in `World::note`.
    check(TANGLES.iter().chain(TREES), |case, rng| {
        // A host's state may give way before its machines tick, and the next once they are done.
        let givings_way = if case.says("runs(") { 2 } else { 1 };
        let mut game = Game::started(case.top);
        for act in random_script(rng, 200) {
            let (_, notes) = game.act(act);
            let mut handlers = Vec::new();
            for note in &notes {
                if let Note::Arm(handler, _) = *note
                    && handler.starts_with("Top.")
                    && handler != "Top.finish"
                {
                    assert!(
                        !handlers.contains(&handler),
                        "{handler} made two changes in {act:?}: {notes:?}"
                    );
                    handlers.push(handler);
                }
            }
            assert!(
                heard(&notes).len() <= handlers.len() + givings_way,
                "too many changes in {act:?}: {notes:?}"
            );
        }
    });
}

#[test]
fn a_call_returns_where_the_machine_stood_and_where_it_stands() {
    check(TANGLES.iter().chain(TREES), |case, rng| {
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
