//! What a machine stores beside its states. It has no room for anything that it does not declare.

use std::collections::BTreeSet;

use super::marks::{Mark, marks};
use crate::machine::ast::{MultiKind, Restart, Run};
use crate::machine::model::{Arm, Event, Machine, MultiIndex, Named, State, StateIndex};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct StepOf {
    pub(crate) sequence: MultiIndex,
    pub(crate) index: usize,
}

/// The masks of the parts of a status. Its lowest bit says that the state has finished.
pub(crate) struct StatusBits {
    /// 8, 16 or 32.
    pub(crate) width: u32,
    pub(crate) done: u32,
    pub(crate) watch: u32,
    pub(crate) step: u32,
}

pub(crate) struct Storage<'a> {
    pub(crate) status: StatusBits,
    /// The auto multis, and the steps of all sequences. A status counts each list from 1.
    pub(crate) watchers: Vec<MultiIndex>,
    pub(crate) steps: Vec<StepOf>,
    pub(crate) has_typed_states: bool,
    pub(crate) has_hosts: bool,
    /// The inner machines, each with its host.
    pub(crate) inner: Vec<(&'a State, &'a Run)>,
    pub(crate) has_data: bool,
    /// The states that have a cooldown.
    pub(crate) cooling: Vec<&'a State>,
    pub(crate) marks: BTreeSet<Mark>,
    pub(crate) has_durations: bool,
    /// Whether a tick has to note what `lasts` and the timed blocks have done so far.
    pub(crate) has_turn: bool,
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

impl Storage<'_> {
    pub(crate) fn has_later_steps(&self) -> bool {
        self.steps.iter().any(|step| step.index > 0)
    }

    /// The bits of a status that say that this auto multi watches.
    pub(crate) fn watch_bits(&self, multi: MultiIndex) -> u32 {
        (self.watchers.partition_point(|&other| other <= multi) as u32)
            << self.status.watch.trailing_zeros()
    }

    pub(crate) fn step_bits(&self, step: StepOf) -> u32 {
        (self.steps.partition_point(|&other| other <= step) as u32)
            << self.status.step.trailing_zeros()
    }

    /// Where `at` stands for a target: in its last candidate, with the status that a choice would give.
    pub(crate) fn last_place(&self, machine: &Machine, mut target: Named) -> (usize, u32) {
        let (mut watcher, mut status) = (None, 0);
        while let Named::Multi(index) = target {
            let multi = &machine.multis[index];
            let is_sequence = multi.kind == MultiKind::Sequence;
            let Some(entry) =
                (if is_sequence { multi.entries.first() } else { multi.entries.last() })
            else {
                break;
            };
            watcher = watcher.or(multi.is_auto.then_some(index)).or(entry.watcher);
            if is_sequence {
                status = self.step_bits(StepOf { sequence: index, index: 0 });
            }
            target = entry.target.named;
        }
        let leaf = if let Named::Leaf(leaf) = target { leaf } else { 0 };
        (leaf, status | watcher.map_or(0, |watcher| self.watch_bits(watcher)))
    }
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
    let multis = machine.multis.iter().enumerate();
    let watchers: Vec<_> =
        multis.clone().filter(|(_, multi)| multi.is_auto).map(|(index, _)| index).collect();
    let steps: Vec<_> = multis
        .filter(|(_, multi)| multi.kind == MultiKind::Sequence)
        .flat_map(|(sequence, multi)| {
            (0..multi.entries.len()).map(move |index| StepOf { sequence, index })
        })
        .collect();
    let has_timed_blocks =
        machine.on_tick.iter().flat_map(|item| &item.body).any(Arm::is_timed_block);
    Storage {
        status: status_bits(machine.can_be_done(), watchers.len(), steps.len()),
        watchers,
        steps,
        has_typed_states: machine.states.iter().any(|state| !state.ty.is_unit),
        has_hosts: machine.runs().next().is_some(),
        inner: machine.runs().collect(),
        has_data: machine.states.iter().any(|state| state.data.is_some()),
        cooling: machine.states.iter().filter(|state| state.traits.cooldown.is_some()).collect(),
        marks: marks(machine),
        has_durations: machine.has_durations(),
        has_turn: machine.has_durations() || has_timed_blocks && !machine.is_timed_by_updates(),
        has_clock: machine.keeps_time(),
        resumed: in_order(machine.resumes().map(|(parent, _)| parent)),
        clocked: in_order(lasting.chain(timed)),
        has_dice: machine.has_dice(),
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

fn in_order<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<BTreeSet<_>>().into_iter().collect()
}

fn status_bits(can_be_done: bool, watchers: usize, steps: usize) -> StatusBits {
    let mut used = 1;
    let [done, watch, step] = [usize::from(can_be_done), watchers, steps].map(|most| {
        let (width, shift) = (usize::BITS - most.leading_zeros(), used);
        used += width;
        ((1 << width) - 1) << shift
    });
    StatusBits { width: used.next_power_of_two().max(8), done, watch, step }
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
