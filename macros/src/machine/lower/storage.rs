//! What a machine stores beside its states. It has no room for anything that it does not declare.

use std::collections::BTreeSet;

use crate::machine::ast::{MultiKind, Restart};
use crate::machine::model::{Event, Machine, MultiIndex, Named, StateIndex};

pub(crate) struct Storage<'a> {
    /// 8, 16 or 32: the width of the integer that the runtime's `Place` packs a status into.
    pub(crate) status_bits: u32,
    pub(crate) has_clock: bool,
    /// The parents that have a history, in order.
    pub(crate) resumed: Vec<StateIndex>,
    /// The parents that have a clock, in order.
    pub(crate) clocked: Vec<StateIndex>,
    pub(crate) has_dice: bool,
    /// For each inner machine, its place among those that resume or pause.
    pub(crate) memories: Vec<Option<usize>>,
    /// Each buffered event, with its slot.
    pub(crate) buffered: Vec<(&'a Event, usize)>,
    /// How many slots there are, if some event is buffered `apart`.
    pub(crate) slots_apart: Option<usize>,
    /// The room that `explain` needs: for candidates, and for scores and weights.
    pub(crate) most_candidates: usize,
    pub(crate) most_figures: usize,
}

pub(super) fn storage(machine: &Machine) -> Storage<'_> {
    let lasting = machine
        .parents()
        .filter(|(_, parent)| parent.traits.lasts.is_some())
        .map(|(index, _)| index);
    let timed = machine.arms().filter_map(|(_, arm)| arm.timed_parent());
    let mut memories = 0..;
    let memory = |restart| if matches!(restart, Restart::Afresh) { None } else { memories.next() };
    let (buffered, slot_count) = slots(machine);
    Storage {
        status_bits: status_bits(machine),
        has_clock: machine.keeps_time(),
        resumed: in_order(machine.resumes().map(|(parent, _)| parent)),
        clocked: in_order(lasting.chain(timed)),
        has_dice: machine.has_multi(MultiKind::Random),
        memories: machine.runs().map(|(_, run)| run.restart).map(memory).collect(),
        slots_apart: machine
            .buffered_events()
            .any(|(_, buffer)| buffer.is_apart)
            .then_some(slot_count),
        buffered,
        most_candidates: machine
            .multis
            .iter()
            .map(|multi| multi.candidates.len())
            .max()
            .unwrap_or(1),
        most_figures: (0..machine.multis.len())
            .map(|multi| figures(machine, multi))
            .max()
            .unwrap_or(0),
    }
}

fn in_order(states: impl Iterator<Item = StateIndex>) -> Vec<StateIndex> {
    states.collect::<BTreeSet<_>>().into_iter().collect()
}

fn status_bits(machine: &Machine) -> u32 {
    let multi_width = usize::BITS - machine.multis.len().leading_zeros();
    let watches = machine.multis.iter().any(|multi| multi.is_auto);
    let multis = u32::from(watches) + u32::from(machine.has_multi(MultiKind::Sequence));
    (1 + multis * multi_width + u32::from(machine.can_be_done())).next_power_of_two().max(8)
}

fn slots(machine: &Machine) -> (Vec<(&Event, usize)>, usize) {
    let (mut count, mut shared) = (0, None);
    let mut new_slot = || {
        count += 1;
        count - 1
    };
    let buffered = machine.buffered_events().map(|(event, buffer)| {
        (
            event,
            if buffer.is_apart { new_slot() } else { *shared.get_or_insert_with(&mut new_slot) },
        )
    });
    (buffered.collect(), count)
}

/// How many scores and weights there are in the multi, at any depth.
fn figures(machine: &Machine, multi: MultiIndex) -> usize {
    let multi = &machine.multis[multi];
    let own = usize::from(matches!(multi.kind, MultiKind::Best | MultiKind::Random));
    let of_entry =
        |named| if let Named::Multi(inner) = named { figures(machine, inner) } else { 0 };
    multi.entries.iter().map(|entry| own + of_entry(entry.target.named)).sum()
}
