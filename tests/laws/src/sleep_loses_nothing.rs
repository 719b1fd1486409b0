//! A machine that is ticked only when `due_in` says does what one does that is ticked every unit.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cases::{SLEEPERS, TREES};
use crate::game::{Act, Game, check, random_script};
use crate::world::Note;

/// Each note with its time, and the leaf and clock at the end. `step` says how far to tick next.
fn wait(
    game: &mut Game,
    time: u32,
    step: impl Fn(&Game) -> u32,
) -> (Vec<(u32, Note)>, &'static str, u32) {
    let (mut now, mut notes) = (0, Vec::new());
    while now < time {
        let step = step(game).min(time - now);
        now += step;
        notes.extend(game.act(Act::Tick(step)).1.into_iter().map(|note| (now, note)));
    }
    (notes, game.machine.leaf(), game.machine.clock())
}

#[test]
fn waking_when_it_is_due_does_all_that_ticking_every_unit_does() {
    static TICKS: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];
    check(SLEEPERS, |case, rng| {
        let [mut ticked, mut woken] = [(); 2].map(|()| Game::started(case.top));
        (ticked.world.patience, woken.world.patience) = (11, 11);
        for act in random_script(rng, 80) {
            let Act::Tick(_) = act else {
                assert_eq!(ticked.act(act), woken.act(act), "{act:?}");
                continue;
            };
            let time = rng.u32(..40);
            let expected = wait(&mut ticked, time, |_| {
                TICKS[0].fetch_add(1, Relaxed);
                1
            });
            let due = |game: &Game| {
                TICKS[1].fetch_add(1, Relaxed);
                game.machine.due(&game.world).unwrap_or(u32::MAX).max(1)
            };
            assert_eq!(wait(&mut woken, time, due), expected, "in a wait of {time}");
        }
    });
    let [ticked, woken] = TICKS.each_ref().map(|count| count.load(Relaxed));
    assert!(woken < ticked * 4 / 5, "it woke {woken} times in {ticked}");
}

#[test]
fn a_shorter_step_does_nothing_and_0_means_a_change() {
    check(SLEEPERS.iter().chain(TREES), |case, rng| {
        let mut game = Game::started(case.top);
        for act in random_script(rng, 200) {
            game.act(act);
            let due = game.machine.due(&game.world);
            let mut copy = Game { machine: game.machine.copy(), world: game.world.clone() };
            match due {
                Some(0) => {
                    let (_, notes) = copy.act(Act::Tick(0));
                    let is_change = |note: &Note| matches!(note, Note::Enter(_) | Note::Done);
                    assert!(notes.iter().any(is_change), "after {act:?}: {notes:?}");
                }
                Some(1) => {}
                _ => {
                    let step = rng.u32(1..due.unwrap_or(1_000));
                    assert_eq!(copy.act(Act::Tick(step)), (None, Vec::new()), "{step} of {due:?}");
                    assert_eq!(copy.world.flags, game.world.flags, "{step} of {due:?}");
                }
            }
        }
    });
}
