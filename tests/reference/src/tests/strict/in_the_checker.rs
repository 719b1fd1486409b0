//! Tries each error on the real machine, with `multistate-check`.

use super::claims::{Claim, Mistake};
use super::{
    Trial, aimed_leaf, has_unreported_value, homes, shut_out_arms, sweeps_an_end, try_each_claim,
};
use crate::compiled::checker::Seen;
use crate::compiled::machines::EXPLORERS;
use crate::declaration::{Action, Arm, Declaration, StateId};

#[test]
#[ignore = "reads the compiler's messages; run `.ci/strict`"]
fn the_checker_never_sees_what_strict_rules_out() {
    try_each_claim(3, |machine, claims| {
        let explorer = EXPLORERS.iter().find(|&&(seed, _)| seed == machine.seed);
        let Some((_, explore)) = explorer.filter(|_| machine.number == 0) else {
            return Vec::new();
        };
        let closed = claims.iter().filter(|claim| claim.mistake == Mistake::Closed);
        let (seen, onward) =
            explore(machine, &Vec::from_iter(closed.map(|claim| StateId(claim.index))));
        claims.iter().map(|claim| trial(claim, machine, &seen, &onward)).collect()
    });
}

fn trial(claim: &Claim, machine: &Declaration, seen: &Seen, onward: &[(StateId, Seen)]) -> Trial {
    let (state, arm) = (StateId(claim.index), claim.index);
    let arms: Vec<&Arm> = machine.arms().collect();
    let matched = |arm: usize| {
        let leaves = machine.leaves().into_iter();
        Vec::from_iter(leaves.filter(|&leaf| machine.covers(&arms[arm].pattern, leaf)))
    };
    let leads_home = |seen: &Seen| {
        let may_strike = |&arm: &usize| {
            seen.reached.iter().any(|&leaf| homes::is_blow(machine, arms[arm], leaf))
        };
        let is_home = seen.reached.iter().any(|&leaf| homes::is_home(machine, leaf))
            || seen.acted.iter().any(|&arm| matches!(arms[arm].action, Action::Done(_)));
        is_home
            && !seen.acted.iter().any(may_strike)
            && !machine.requests.iter().any(|&request| homes::is_forceful(machine, request))
    };
    let (came_up, is_wrong) = match claim.mistake {
        Mistake::Unreachable => (true, seen.reached.contains(&state)),
        Mistake::Closed => match onward.iter().find(|&&(leaf, _)| leaf == state) {
            Some((_, seen)) => (true, leads_home(seen)),
            None => (false, false),
        },
        Mistake::AlwaysRefused | Mistake::BlockIsSkipped => {
            (matched(arm).iter().any(|leaf| seen.reached.contains(leaf)), seen.acted.contains(&arm))
        }
        // The checker does not tell in which leaf an arm acted, so only arms for that one count.
        Mistake::ShutsOut => {
            let leaf = aimed_leaf(machine, arm);
            let mut later = shut_out_arms(machine, arm)
                .into_iter()
                .filter(|&arm| matched(arm) == [leaf])
                .peekable();
            (
                later.peek().is_some() && seen.reached.contains(&leaf),
                later.any(|arm| seen.acted.contains(&arm)),
            )
        }
        Mistake::LeavesTheEnd => (true, !sweeps_an_end(machine, arms[arm])),
        Mistake::TimerOutOfReach => {
            let is_block = machine
                .on_tick
                .iter()
                .any(|other| other.is_timed_block() && machine.number_of(other) == arm);
            (true, is_block && seen.acted.contains(&arm))
        }
        Mistake::NeverFinishes => (true, seen.acted.contains(&arm)),
        Mistake::UnreportedValue => (true, !has_unreported_value(machine, state)),
    };
    Trial { came_up, is_wrong }
}
