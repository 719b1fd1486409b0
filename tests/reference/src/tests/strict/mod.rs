//! `strict` is never wrong: nothing that its errors rule out is ever seen to happen.
//!
//! `.ci/strict` has the compiler check the machines with the item, and hands its messages to this.

mod claims;
mod sightings;

use std::collections::BTreeMap;

use crate::declaration::{Action, Aim, Declaration, StateId, Target};
use crate::record::Outcome;
use crate::{generator, source};
use claims::{Claim, Mistake};
use sightings::Sightings;

/// Of each kind of error, counting only those that the walks put to the test.
const FEWEST: usize = 20;

#[test]
#[ignore = "reads the compiler's messages; run `.ci/strict`"]
fn the_interpreter_never_does_what_strict_rules_out() {
    let mut counts = BTreeMap::from(Mistake::ALL.map(|mistake| (mistake, (0, 0))));
    let mut wrong = Vec::new();
    for ((seed, number), claims) in claims::by_machine() {
        let outermost = generator::generate(seed);
        let machine = outermost.family()[number];
        let sightings = Sightings::of_random_walks(machine);
        for claim in claims {
            let (made, tested) = counts.entry(claim.mistake).or_default();
            *made += 1;
            match verdict(&claim, machine, &sightings) {
                Verdict::NeverCameUp => {}
                Verdict::Held => *tested += 1,
                Verdict::Wrong => {
                    if wrong.is_empty() {
                        println!("{}", source::module(&outermost, true));
                    }
                    wrong.push(claim.message);
                }
            }
        }
    }
    println!("errors, and those put to the test: {counts:?}");
    assert!(wrong.is_empty(), "{} errors are wrong:\n{}", wrong.len(), wrong.join("\n"));
    assert!(counts.values().all(|&(_, tested)| tested >= FEWEST), "too few errors: {counts:?}");
}

enum Verdict {
    Held,
    NeverCameUp,
    Wrong,
}

fn verdict(claim: &Claim, machine: &Declaration, seen: &Sightings) -> Verdict {
    let (state, arm) = (StateId(claim.index), claim.index);
    let outcomes =
        || seen.arm_uses.iter().filter(|used| used.arm == arm).filter_map(|used| used.outcome);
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
            let end_of_tick_arms = machine.arms().count() - machine.on_finish.len();
            let later = arm + 1..end_of_tick_arms;
            (in_leaf().any(|used| used.arm == arm), in_leaf().any(|used| later.contains(&used.arm)))
        }
        Mistake::UnreportedValue => {
            let (is_parent, hooks) =
                (machine.states[state.0].is_parent, machine.states[state.0].hooks);
            (
                true,
                !(is_parent
                    && (hooks.speed || (hooks.priority.is_some() && hooks.can_exit.is_none()))),
            )
        }
    };
    match (is_wrong, came_up) {
        (true, _) => Verdict::Wrong,
        (false, true) => Verdict::Held,
        (false, false) => Verdict::NeverCameUp,
    }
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
