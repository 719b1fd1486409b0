//! `strict` is never wrong: nothing that its errors rule out is ever seen to happen.
//!
//! `.ci/strict` has the compiler check the machines with the item, and hands its messages to this.

mod claims;
mod homes;
mod in_the_checker;
mod in_the_interpreter;
mod sightings;

use std::collections::BTreeMap;

use crate::declaration::{Action, Aim, Arm, Declaration, Pattern, StateId, Target};
use crate::generator;
use crate::source::{self, Purpose};
use claims::{Claim, Mistake};

/// What became of one error.
struct Trial {
    /// The machine got to where the error could have been shown wrong.
    came_up: bool,
    is_wrong: bool,
}

/// `run` gives a trial for each of a machine's errors, or none if it cannot run that machine. At
/// least `fewest` errors of each kind must come up.
fn try_each_claim(fewest: usize, run: impl Fn(&Declaration, &[Claim]) -> Vec<Trial>) {
    let mut counts = BTreeMap::from(Mistake::ALL.map(|mistake| (mistake, (0, 0))));
    let mut wrong = Vec::new();
    for ((seed, number), claims) in claims::by_machine() {
        let outermost = generator::generate(seed);
        for (claim, trial) in claims.iter().zip(run(outermost.family()[number], &claims)) {
            let (tried, came_up) = counts.entry(claim.mistake).or_default();
            *tried += 1;
            *came_up += usize::from(trial.came_up);
            if trial.is_wrong {
                if wrong.is_empty() {
                    println!("{}", source::module(&outermost, Purpose::Strict));
                }
                wrong.push(claim.message.clone());
            }
        }
    }
    println!("errors tried, and those that came up: {counts:?}");
    assert!(wrong.is_empty(), "{} errors are wrong:\n{}", wrong.len(), wrong.join("\n"));
    // That one needs both of its times to be written as numbers, and few are.
    counts.remove(&Mistake::TimerOutOfReach);
    assert!(counts.values().all(|&(_, came_up)| came_up >= fewest), "too few errors came up");
}

/// The later arms of `on tick` for the leaf that this one aims at. Nothing shuts a timed block out.
fn shut_out_arms(machine: &Declaration, arm: usize) -> Vec<usize> {
    let leaf = aimed_leaf(machine, arm);
    let arms = machine.on_tick.iter();
    let for_leaf = arms.filter(|arm| !arm.is_timed_block() && machine.covers(&arm.pattern, leaf));
    for_leaf.map(|arm| machine.number_of(arm)).filter(|&later| later > arm).collect()
}

fn aimed_leaf(machine: &Declaration, arm: usize) -> StateId {
    match machine.arms().nth(arm).map(|arm| &arm.action) {
        Some(&Action::Go(
            _,
            Aim::Target(Target::Leaf(leaf)) | Aim::Only(leaf) | Aim::WithData(leaf, _),
            _,
        )) => leaf,
        _ => panic!("seed {}: arm {arm} has no leaf as its target", machine.seed),
    }
}

fn has_unreported_value(machine: &Declaration, state: StateId) -> bool {
    let (is_parent, hooks) = (machine.states[state.0].is_parent, machine.states[state.0].hooks);
    is_parent && (hooks.speed || (hooks.priority.is_some() && hooks.can_exit.is_none()))
}

/// Whether the arm has `_` for its pattern, aims somewhere, and covers a `final` leaf.
fn sweeps_an_end(machine: &Declaration, arm: &Arm) -> bool {
    arm.pattern == Pattern::Wildcard
        && matches!(arm.action.last_resort(), Action::Go(..))
        && (machine.has_done()
            || machine.leaves().into_iter().any(|leaf| homes::is_final(machine, leaf)))
}
