//! What counts as home, and which changes are no way there.

use super::graph::Gate;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Machine, Named};

pub(super) struct Homes {
    /// The machine's default, each parent's, and those parents. To choose one is to be home.
    pub(super) defaults: Vec<Named>,
    /// The leaves in which the machine is home, or is if a default watches them.
    pub(super) leaves: LeafSet,
    pub(super) finals: LeafSet,
}

impl Homes {
    pub(super) fn of(machine: &Machine) -> Self {
        let of_parents = machine.parents().filter_map(|(_, parent)| {
            Some([Named::Multi(parent.target?), machine.default_of(parent)?.named])
        });
        let defaults: Vec<_> = of_parents.flatten().chain([machine.default.body.named]).collect();
        let finals = LeafSet::of_runs(
            machine
                .states
                .iter()
                .filter(|state| state.traits.is_final)
                .map(|state| state.leaves.clone()),
        );
        let last_candidates = defaults.iter().filter_map(|&default| match default {
            Named::Multi(multi) => machine.multis[multi].candidates.last().map(|last| last.leaf),
            Named::Leaf(leaf) => Some(leaf),
            Named::Parent(_) => None,
        });
        let mut leaves = LeafSet::of(last_candidates.chain(watched(machine, &defaults)));
        leaves.add(&finals);
        Self { defaults, leaves, finals }
    }

    /// For a change that may come in any state.
    pub(super) fn gate_of_sweep(&self, machine: &Machine, manner: Manner, target: Named) -> Gate {
        let is_blow = manner != Manner::Set || self.ends_it(machine, target);
        // Where `resume` leads is not known, and may be a default.
        let may_be_homeward = self.defaults.contains(&target) || matches!(target, Named::Parent(_));
        if is_blow && !may_be_homeward { Gate::OnlyAsWayIn } else { Gate::Open }
    }

    /// Whether every leaf that the target may enter is `final`.
    pub(super) fn ends_it(&self, machine: &Machine, target: Named) -> bool {
        machine.candidates_of(target).without(&self.finals).is_empty()
    }
}

/// The leaves that an auto multi in a default can watch outside a sequence.
fn watched(machine: &Machine, defaults: &[Named]) -> Vec<usize> {
    let mut pending: Vec<_> = defaults.iter().map(|&default| (default, false)).collect();
    let (mut leaves, mut is_seen) = (Vec::new(), vec![[false; 2]; machine.multis.len()]);
    while let Some((target, is_watched)) = pending.pop() {
        match target {
            Named::Leaf(leaf) if is_watched => leaves.push(leaf),
            Named::Multi(index)
                if !std::mem::replace(&mut is_seen[index][usize::from(is_watched)], true) =>
            {
                let multi = &machine.multis[index];
                let is_watched = multi.is_auto || is_watched && multi.kind != MultiKind::Sequence;
                pending
                    .extend(multi.members.iter().map(|member| (member.target.named, is_watched)));
            }
            _ => {}
        }
    }
    leaves
}
