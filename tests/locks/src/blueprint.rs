//! What the generator knows about a tree of machines. Brute force takes the homes from here, and not from the library.

use multistate::Restart;

use crate::slot::Slot;

pub(crate) type Name = &'static str;

pub(crate) struct Blueprint {
    pub(crate) seed: u64,
    pub(crate) declaration: &'static str,
    /// Each with the machine that reads it.
    pub(crate) slots: &'static [(usize, Slot)],
    /// Each comes after the one around it.
    pub(crate) machines: &'static [Plan],
    pub(crate) traps: &'static [Trap],
}

pub(crate) struct Plan {
    pub(crate) name: Name,
    pub(crate) hosting: Option<Hosting>,
    pub(crate) leaves: &'static [Name],
    /// The defaults, and the parents that have one.
    pub(crate) defaults: &'static [Name],
    pub(crate) last_candidates: &'static [Name],
    /// The auto multis that are a default, or in one.
    pub(crate) home_watchers: &'static [Name],
    pub(crate) finals: &'static [Name],
}

pub(crate) struct Hosting {
    pub(crate) outer: usize,
    pub(crate) restart: Restart,
    /// The host's leaves.
    pub(crate) leaves: &'static [Name],
}

/// A leaf that is no home. With the other exits switched off, only its ending and blows lead out of it.
pub(crate) struct Trap {
    pub(crate) machine: usize,
    pub(crate) leaf: Name,
    pub(crate) ending: usize,
    /// The ending's window, if it is an event's and so can be missed.
    pub(crate) window: Option<usize>,
    pub(crate) other_exits: &'static [usize],
}

impl Blueprint {
    /// How `machine` is hosted, then the machine around it, and so on outward.
    pub(crate) fn hostings(&self, machine: usize) -> impl Iterator<Item = &Hosting> {
        let hosting = |machine: usize| self.machines[machine].hosting.as_ref();
        std::iter::successors(hosting(machine), move |inner| hosting(inner.outer))
    }
}
