//! Tries each error on random walks of the interpreter.

use super::claims::{Claim, Mistake};
use super::sightings::Sightings;
use super::{
    Trial, aimed_leaf, has_unreported_value, shut_out_arms, sweeps_an_end, try_each_claim,
};
use crate::declaration::{Declaration, StateId};
use crate::record::Outcome;

#[test]
#[ignore = "reads the compiler's messages; run `.ci/strict`"]
fn the_interpreter_never_does_what_strict_rules_out() {
    try_each_claim(20, |machine, claims| {
        let seen = Sightings::of_random_walks(machine);
        claims.iter().map(|claim| trial(claim, machine, &seen)).collect()
    });
}

fn trial(claim: &Claim, machine: &Declaration, seen: &Sightings) -> Trial {
    let (state, arm) = (StateId(claim.index), claim.index);
    let outcomes =
        || seen.arm_uses.iter().filter(|used| used.arm == arm).filter_map(|used| used.outcome);
    let declared = || machine.arms().nth(arm).expect("the error is on an arm");
    let is_on_tick = || machine.on_tick.iter().any(|other| machine.number_of(other) == arm);
    let (came_up, is_wrong) = match claim.mistake {
        Mistake::Unreachable => (true, seen.reached.contains(&state)),
        Mistake::Closed => (seen.reached.contains(&state), seen.led_home.contains(&state)),
        Mistake::AlwaysRefused => (
            outcomes().next().is_some(),
            outcomes().any(|outcome| !matches!(outcome, Outcome::Refused(_))),
        ),
        Mistake::BlockIsSkipped => {
            (outcomes().next().is_some(), outcomes().any(|outcome| outcome.change().is_some()))
        }
        Mistake::ShutsOut => {
            let leaf = aimed_leaf(machine, arm);
            let in_leaf = || seen.arm_uses.iter().filter(|used| used.leaf == leaf);
            let later = shut_out_arms(machine, arm);
            let has_run = in_leaf().any(|used| later.contains(&used.arm));
            (in_leaf().any(|used| used.arm == arm), later.is_empty() || has_run)
        }
        Mistake::LeavesTheEnd => (true, !sweeps_an_end(machine, declared())),
        // A long step can take a clock past the end of its state, but no block goes by that time.
        Mistake::TimerOutOfReach => {
            (true, declared().is_timed_block() && is_on_tick() && outcomes().next().is_some())
        }
        Mistake::NeverFinishes => (true, outcomes().next().is_some()),
        Mistake::UnreportedValue => (true, !has_unreported_value(machine, state)),
    };
    Trial { came_up, is_wrong }
}
