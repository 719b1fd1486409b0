//! What the manual calls home, and a blow.

use crate::declaration::{Action, Aim, Arm, Declaration, Manner, Pattern, StateId, Target};

pub(super) fn defaults(machine: &Declaration) -> Vec<Target> {
    let of_parents = machine.states.iter().filter_map(|state| state.default);
    of_parents.chain(machine.parent_targets()).chain([machine.default]).collect()
}

pub(super) fn is_final(machine: &Declaration, leaf: StateId) -> bool {
    machine.chain(leaf).iter().any(|state| machine.states[state.0].is_final)
}

/// However the machine came to be there.
pub(super) fn is_home(machine: &Declaration, leaf: StateId) -> bool {
    is_final(machine, leaf)
        || defaults(machine).into_iter().any(|default| machine.last_candidate(default).leaf == leaf)
}

/// Whether the arm is a blow, if it enters this leaf.
pub(super) fn is_blow(machine: &Declaration, arm: &Arm, next: StateId) -> bool {
    let Action::Go(manner, aim, _) = arm.action.last_resort() else { return false };
    let target = match *aim {
        Aim::Target(target) => Some(target),
        Aim::Only(leaf) | Aim::WithData(leaf, _) => Some(Target::Leaf(leaf)),
        Aim::Resume(_) => None,
    };
    let news = machine.news.iter().flat_map(|news| &news.arms);
    arm.pattern == Pattern::Wildcard
        && !machine.on_finish.iter().chain(news).any(|other| std::ptr::eq(other, arm))
        && (*manner != Manner::Set || is_final(machine, next))
        && !target.is_some_and(|target| defaults(machine).contains(&target))
}

pub(super) fn is_forceful(machine: &Declaration, (manner, target): (Manner, Target)) -> bool {
    manner == Manner::Force && !defaults(machine).contains(&target)
}
