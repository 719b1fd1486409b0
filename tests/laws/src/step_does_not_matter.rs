//! However time is cut into ticks, no marker or window is missed, no marker runs twice, and a chain does not drift.

use crate::cases::CHAINS;
use crate::game::{Act, Case, Game, check};
use crate::world::Note;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::iter::repeat_n;

/// No state or beat of a chain is shorter than this.
const SHORT_STEP: u32 = 5;
const LONG_STEP: u32 = 40;

struct Run {
    game: Game,
    notes: Vec<Note>,
}

impl Run {
    fn new(case: &Case, script: impl IntoIterator<Item = Act>) -> Self {
        let mut game = Game::started(case.top);
        // By updates, a state gives way only in the tick after its time is up.
        let notes = game.play(script.into_iter().chain([Act::SetScale(1.0), Act::Tick(0)]));
        Self { game, notes }
    }

    /// How often each block ran in each whole lap.
    fn laps(&self) -> Vec<BTreeMap<Note, u32>> {
        let mut laps = vec![BTreeMap::new()];
        for &note in &self.notes {
            match note {
                Note::Enter("Top.Leaf0") => laps.push(BTreeMap::new()),
                Note::Marker(_) | Note::Beat(_) => {
                    *laps.last_mut().unwrap().entry(note).or_default() += 1
                }
                // A window runs once for each tick that overlaps it, so only whether it ran is compared.
                Note::Window(_) => _ = laps.last_mut().unwrap().insert(note, 1),
                _ => {}
            }
        }
        laps.pop();
        laps
    }
}

/// The same stretch of the machine's time, in random steps of up to `longest` and in steps of 1.
fn cut_and_whole(case: &Case, rng: &mut Rng, longest: u32) -> [Run; 2] {
    let (mut script, mut quarters) = (Vec::new(), 0);
    for _ in 0..150 {
        // Quarters are exact in fixed point, so the total is known.
        let factor_in_quarters = if case.says("time_scale") { rng.u32(..=8) } else { 4 };
        let step = rng.u32(..=longest * 4 / factor_in_quarters.max(1));
        script.extend([Act::SetScale(factor_in_quarters as f32 / 4.0), Act::Tick(step)]);
        quarters += step * factor_in_quarters;
    }
    [Run::new(case, script), Run::new(case, repeat_n(Act::Tick(1), quarters as usize / 4))]
}

/// `Gate` is left by a window and not by `lasts`, so it carries no overshoot.
fn chains_of_lasts() -> impl Iterator<Item = &'static Case> {
    CHAINS.iter().filter(|case| !case.says("Gate"))
}

#[test]
fn no_step_misses_a_block_or_repeats_a_marker() {
    check(CHAINS, |case, rng| {
        let longest = rng.u32(2..=LONG_STEP);
        let [cut, whole] = cut_and_whole(case, rng, longest);
        assert!(
            cut.game.machine.clock() < 2 * LONG_STEP,
            "the ring has stalled in {}",
            cut.game.machine.leaf()
        );
        for (lap, (mut cut, whole)) in cut.laps().into_iter().zip(whole.laps()).enumerate() {
            // A step that covers several beats runs the block once.
            for (note, times) in cut.iter_mut().filter(|(note, _)| matches!(note, Note::Beat(_))) {
                *times = whole.get(note).map_or(*times, |all| *all.max(times));
            }
            assert_eq!(cut, whole, "lap {lap}, in steps of up to {longest} and of 1");
        }
    });
}

#[test]
fn short_steps_keep_every_beat() {
    check(CHAINS, |case, rng| {
        let [cut, whole] = cut_and_whole(case, rng, SHORT_STEP);
        let pulses = |run: &Run| run.notes.iter().filter(|note| **note == Note::Pulse).count();
        assert_eq!(pulses(&cut), pulses(&whole), "beats on the machine's clock");
        for (lap, (cut, whole)) in cut.laps().into_iter().zip(whole.laps()).enumerate() {
            assert_eq!(cut, whole, "lap {lap}, in short steps and in steps of 1");
        }
    });
}

#[test]
fn short_steps_do_not_drift() {
    check(chains_of_lasts(), |case, rng| {
        let [cut, whole] = cut_and_whole(case, rng, SHORT_STEP)
            .map(|run| (run.laps().len(), run.game.machine.leaf(), run.game.machine.clock()));
        assert_eq!(cut, whole, "laps, leaf and clock, in short steps and in steps of 1");
    });
}
