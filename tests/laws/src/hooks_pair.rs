//! Between two `on_enter`s of a state there is one `on_exit`, and a stop leaves none owing.

use crate::cases::{TANGLES, TREES};
use crate::game::{Act, Game, check, random_script};
use crate::world::Note;
use std::collections::BTreeSet;

#[test]
fn entries_and_exits_alternate_and_a_stop_leaves_none_owing() {
    check(TANGLES.iter().chain(TREES), |case, rng| {
        let mut game = Game::new(case.top);
        let mut entered = BTreeSet::new();
        for _ in 0..4 {
            let length = rng.usize(..80);
            for act in [vec![Act::Start], random_script(rng, length), vec![Act::Stop]].concat() {
                if rng.u8(..10) == 0 {
                    game.act(Act::Reload);
                }
                let (_, notes) = game.act(act);
                for note in &notes {
                    match *note {
                        Note::Enter(state) => {
                            assert!(entered.insert(state), "{state} is entered twice: {notes:?}")
                        }
                        Note::Exit(state) => {
                            assert!(entered.remove(state), "{state} was not entered: {notes:?}")
                        }
                        _ => {}
                    }
                }
            }
            assert!(entered.is_empty(), "a stop leaves {entered:?} with no exit");
        }
    });
}
