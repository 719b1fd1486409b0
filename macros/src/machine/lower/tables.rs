//! What the runtime's tables of multis and parents hold, beyond what the declaration says outright.

use std::collections::BTreeSet;

use crate::machine::ast::MultiKind;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Machine, Multi, MultiIndex, Named};

pub(crate) struct Tables {
    pub(crate) multis: Vec<MultiTable>,
    /// The numbers of the states with hooks that a watcher may ask or change between.
    pub(crate) watched: BTreeSet<usize>,
    /// The multis that have entries, and those that are entries.
    pub(crate) chosen_through: BTreeSet<MultiIndex>,
    pub(crate) depth: usize,
}

pub(crate) struct MultiTable {
    /// Whether a choice goes through anything but a plain list of leaves.
    pub(crate) has_entries: bool,
    pub(crate) has_hidden_watchers: bool,
    /// Whether it has leaves that are not candidates.
    pub(crate) has_later_steps: bool,
    /// The numbers of the parents that have no leaves but this sequence's.
    pub(crate) covered_parents: Vec<usize>,
}

pub(super) fn tables(machine: &Machine) -> Tables {
    let watched = LeafSet::union(
        machine.multis.iter().filter(|multi| multi.is_auto).map(|multi| &multi.leaves),
    );
    let watched =
        watched.iter().flat_map(|leaf| machine.chain(leaf)).filter(|state| !state.ty.is_unit);
    let multis: Vec<_> = machine.multis.iter().map(|multi| table(machine, multi)).collect();
    let with_entries = (0..multis.len()).filter(|&multi| multis[multi].has_entries);
    let entries = with_entries.clone().flat_map(|multi| &machine.multis[multi].entries);
    let entries = entries.filter_map(|entry| match entry.target.named {
        Named::Multi(multi) => Some(multi),
        _ => None,
    });
    Tables {
        chosen_through: with_entries.chain(entries).collect(),
        multis,
        watched: watched.map(|state| state.number).collect(),
        depth: machine.states.iter().map(|state| state.depth).max().unwrap_or(0),
    }
}

fn table(machine: &Machine, multi: &Multi) -> MultiTable {
    let first = multi.leaves.iter().next().filter(|_| multi.kind == MultiKind::Sequence);
    let around = first.into_iter().flat_map(|leaf| machine.chain(leaf).skip(1));
    let filled = around.filter(|parent| LeafSet::of_run(parent.leaves.clone()) == multi.leaves);
    MultiTable {
        has_entries: multi.kind != MultiKind::Ordered
            || multi.entries.iter().any(|entry| matches!(entry.target.named, Named::Multi(_))),
        has_hidden_watchers: !multi.is_auto
            && multi.entries.iter().any(|entry| entry.watcher.is_some()),
        has_later_steps: multi.leaves.len() > multi.candidates.len(),
        covered_parents: filled.map(|parent| parent.number).collect(),
    }
}
