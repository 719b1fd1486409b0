//! Each value of `done(..)` is dropped exactly once: by the arm that hears it, or else by the machine.

use crate::cases::TREES;
use crate::game::{Act, Game, check, random_script};
use crate::world::Note;
use std::collections::BTreeSet;

#[test]
fn no_result_is_heard_twice_or_outlives_a_start_or_its_machine() {
    check(TREES.iter().filter(|case| case.says("-> Token")), |case, rng| {
        let machines_with_results = case.declaration.matches("-> Token").count();
        let mut game = Game::new(case.top);
        let mut heard = BTreeSet::new();
        for _ in 0..3 {
            game.act(Act::Start);
            assert_eq!(game.world.living_results(), 0, "a result outlives a fresh start");
            for act in random_script(rng, 100) {
                for note in game.act(act).1 {
                    if let Note::Heard(result) = note {
                        assert!(heard.insert(result), "result {result} is heard twice");
                    }
                }
                assert!(
                    game.world.living_results() <= machines_with_results,
                    "{act:?} leaks a result"
                );
            }
        }
        drop(game.machine);
        assert_eq!(game.world.living_results(), 0, "a result outlives its machine");
    });
}
