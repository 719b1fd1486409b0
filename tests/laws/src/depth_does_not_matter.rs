//! A behaviour takes the same frames written flat, or hosted at any depth.

use crate::cases::{DEPTHS, TREES};
use crate::game::{Act, Case, Game, check, random_script};
use crate::world::Note;

fn assert_alike_in_a_shell(case: &Case, script: impl IntoIterator<Item = Act>) {
    let mut games = [case.top, case.shell.unwrap()].map(Game::started);
    for (index, act) in script.into_iter().enumerate() {
        let [flat, hosted] = games.each_mut().map(|game| {
            let (_, mut notes) = game.act(act);
            notes.retain(|note| match note {
                Note::Enter(state) | Note::Exit(state) | Note::Update(state, _) => {
                    !state.ends_with(".Host")
                }
                // A start and `done` are not changes of the same kind as their flat twins.
                Note::Changed(..) | Note::Done => false,
                _ => true,
            });
            notes
        });
        assert_eq!(flat, hosted, "flat and hosted, in call {index}, {act:?}");
    }
}

#[test]
fn a_behaviour_begins_runs_and_ends_alike_flat_and_hosted() {
    check(DEPTHS, |case, rng| {
        // Frozen in `Rest`, only the flat machine has a buffer to keep a press in.
        let script =
            random_script(rng, 200).into_iter().filter(|act| !matches!(act, Act::SetScale(0.0)));
        assert_alike_in_a_shell(case, script);
    });
}

#[test]
fn a_tree_runs_alike_by_itself_and_hosted() {
    // A host gives its machines other seeds.
    check(TREES.iter().filter(|case| !case.says("random")), |case, rng| {
        assert_alike_in_a_shell(case, random_script(rng, 200));
    });
}
