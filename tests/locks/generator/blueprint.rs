//! Prints what the tests need to know about a tree: its slots, its homes, and where a lock can be planted.

use super::draft::{Arm, Draft, Name, Restart, Timer, Tree};
use super::slot::Purpose;

pub(super) fn constant(tree: &Tree, declaration: &str) -> String {
    let machines = 0..tree.drafts.len();
    let plans: Vec<_> = machines.clone().map(|machine| plan(tree, machine)).collect();
    let traps: Vec<_> = machines
        .flat_map(|machine| {
            tree.drafts[machine].leaves.iter().filter_map(move |leaf| trap(tree, machine, leaf))
        })
        .collect();
    format!(
        "Blueprint {{ seed: {}, declaration: {declaration:?}, slots: &{:?}, machines: &[{}], traps: &[{}] }}",
        tree.seed,
        tree.slots,
        plans.join(", "),
        traps.join(", "),
    )
}

fn plan(tree: &Tree, machine: usize) -> String {
    let draft = &tree.drafts[machine];
    let hosting = draft.outer.map_or("None".into(), |(outer, restart)| {
        let host = &tree.drafts[outer];
        format!(
            "Some(Hosting {{ outer: {outer}, restart: multistate::Restart::{restart:?}, leaves: &{:?} }})",
            host.leaves_of(host.host),
        )
    });
    format!(
        "Plan {{ name: {:?}, hosting: {hosting}, leaves: &{:?}, defaults: &{:?}, last_candidates: &{:?}, \
         home_watchers: &{:?}, finals: &{:?} }}",
        draft.name,
        draft.leaves,
        draft.defaults,
        draft.last_candidates,
        draft.home_watchers,
        draft.finals,
    )
}

/// The leaf as a trap, if the table can take away all its ways out but one.
fn trap(tree: &Tree, machine: usize, leaf: Name) -> Option<String> {
    let draft = &tree.drafts[machine];
    let ending =
        draft.arms.iter().find(|arm| arm.purpose == Purpose::Ending && arm.pattern == leaf)?;
    let is_free = [&draft.lasting, &draft.watched, &draft.last_candidates, &draft.finals];
    let chain: Vec<_> =
        std::iter::successors(draft.outer, |&(outer, _)| tree.drafts[outer].outer).collect();
    // Being stopped is a way out, and the hosts' arms are left as they are.
    if is_free.iter().any(|leaves| leaves.contains(&leaf))
        || chain.iter().any(|&(_, restart)| restart == Restart::Afresh)
    {
        return None;
    }

    let is_other_exit = |arm: &&Arm| {
        arm.can_leave
            && arm.purpose != Purpose::Staple
            && arm.switch != ending.switch
            && draft.leaves_of(arm.pattern).contains(&leaf)
    };
    let is_shell = |draft: &Draft| draft.name == "Shell";
    let all_arms =
        tree.drafts.iter().flat_map(|draft| draft.arms.iter().map(move |arm| (draft, arm)));
    let upsets = all_arms
        .filter(|(draft, arm)| arm.says_done || is_shell(draft) && arm.purpose == Purpose::Rare);
    let other_exits: Vec<_> = draft
        .arms
        .iter()
        .filter(is_other_exit)
        .chain(upsets.map(|(_, arm)| arm))
        .map(|arm| arm.switch)
        .collect();

    // A window is missed only if time can pass, and nothing sets the clock back.
    let can_miss = ending.timer == Timer::During
        && ending.handler != "tick"
        && chain
            .iter()
            .all(|&(outer, restart)| restart == Restart::Pause && is_shell(&tree.drafts[outer]));
    Some(format!(
        "Trap {{ machine: {machine}, leaf: {leaf:?}, ending: {}, window: {:?}, other_exits: &{other_exits:?} }}",
        ending.switch,
        can_miss.then_some(ending.switch + 1),
    ))
}
