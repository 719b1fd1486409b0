//! The counters that some words need beside the clocks. A machine has only those that it uses.

use std::collections::BTreeSet;

use crate::machine::ast::TimerKind;
use crate::machine::model::{Arm, Machine, State, StateIndex, Trigger};
use crate::syntax::words;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clock {
    Leaf,
    Parent(StateIndex),
    /// The time since the machine's start.
    Machine,
}

impl Clock {
    /// The one that the arm's timer reads.
    pub(crate) fn of(arm: &Arm) -> Self {
        match arm.timed_parent() {
            Some(parent) => Self::Parent(parent),
            None if arm.names.is_empty() && arm.timer(TimerKind::Every).is_some() => Self::Machine,
            None => Self::Leaf,
        }
    }

    pub(crate) fn of_state(state: &State) -> Self {
        if state.is_leaf { Self::Leaf } else { Self::Parent(state.index) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// By updates, the step of the last tick, which tells whether that crossed a `lasts`.
    Stride,
    /// What `time_scale` has left over.
    Remainder,
    /// 1 more than the depth of the outermost parent that has finished, or 0.
    FinishedParent,
    /// The time that the clock cannot hold. For the machine's own, that is all of it.
    Overtime(Clock),
    /// The first value of the clock that the arms of `on tick` have yet to see.
    Unseen(Clock),
    /// 1 more than the duration that was drawn, or 0.
    Duration(Clock),
    /// For the handler with this index: that its leaf has been entered, or its `done` has been heard.
    News(usize),
    /// That the end of this host's machines has been dealt with.
    HostHasFinished(StateIndex),
    /// That a patch has left this one owing its entry, or if it is not active its exit.
    Owed(Debtor),
    /// That any of those is set.
    Behind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Debtor {
    /// The current one, which may stand in for one that is gone.
    Leaf,
    Parent(StateIndex),
    /// By its index among the inner machines.
    Machine(usize),
}

impl Mark {
    /// Its field, and its key in a save.
    pub(crate) fn name(self, machine: &Machine) -> String {
        let name = match self {
            Self::News(handler) => match machine.handlers().nth(handler) {
                Some((Trigger::News(news), ..)) => {
                    &format!("news_{}__{}", words::text(&news.machine), words::text(&news.word))
                }
                _ => "news",
            },
            Self::HostHasFinished(host) => {
                &format!("has_finished_{}", words::text(&machine.states[host].field))
            }
            Self::Owed(Debtor::Leaf) => "owed",
            Self::Owed(Debtor::Parent(parent)) => {
                &format!("owed_by_{}", words::text(&machine.states[parent].field))
            }
            Self::Owed(Debtor::Machine(inner)) => match machine.runs().nth(inner) {
                Some((_, run)) => &format!("owed_by_{}", words::text(&run.name)),
                None => "owed",
            },
            Self::Behind => "behind",
            Self::Stride => "stride",
            Self::Remainder => "remainder",
            Self::FinishedParent => "finished_parent",
            Self::Overtime(Clock::Machine) => "age",
            Self::Overtime(_) => "overtime",
            Self::Unseen(_) => "unseen",
            Self::Duration(_) => "duration",
        };
        match self.clock() {
            Some(Clock::Parent(parent)) => {
                format!("{name}_of_{}", words::text(&machine.states[parent].field))
            }
            _ => name.to_owned(),
        }
    }

    /// The clock that it restarts with.
    pub(crate) fn clock(self) -> Option<Clock> {
        match self {
            Self::FinishedParent => Some(Clock::Leaf),
            Self::Overtime(clock) | Self::Unseen(clock) | Self::Duration(clock) => Some(clock),
            _ => None,
        }
    }

    pub(crate) fn integer(self) -> &'static str {
        match self {
            Self::Stride | Self::Remainder | Self::Unseen(_) | Self::Duration(_) => "u32",
            Self::Overtime(_) => "u64",
            _ => "u8",
        }
    }
}

pub(super) fn marks(machine: &Machine) -> BTreeSet<Mark> {
    let tick_arms = machine.arms().filter(|(trigger, _)| matches!(trigger, Trigger::Tick));
    let of_arms = tick_arms.filter_map(|(_, arm)| match arm.timer.as_ref()?.kind {
        TimerKind::After => None,
        TimerKind::During if !arm.is_lone_block() => Some(Mark::Unseen(Clock::of(arm))),
        TimerKind::During | TimerKind::At | TimerKind::Every => {
            Some(Mark::Overtime(Clock::of(arm)))
        }
    });
    let drawn = machine.states.iter().filter(|state| state.traits.lasts_at_random);
    let news = machine
        .handlers()
        .enumerate()
        .filter(|(_, (trigger, ..))| matches!(trigger, Trigger::News(_)));
    let of_hosts = news
        .map(|(handler, _)| Mark::News(handler))
        .chain(machine.runs().map(|(host, _)| Mark::HostHasFinished(host.index)));
    let own = [
        (machine.is_timed_by_updates() && machine.has_durations()).then_some(Mark::Stride),
        machine.time_scale.as_ref().map(|_| Mark::Remainder),
        machine.has_parent_defaults().then_some(Mark::FinishedParent),
    ];
    of_arms
        .chain(drawn.map(|state| Mark::Duration(Clock::of_state(state))))
        .chain(of_hosts)
        .chain(own.into_iter().flatten())
        .chain(debts(machine))
        .collect()
}

/// For all that a patch can make active in a save, or no longer so, and that would notice.
fn debts(machine: &Machine) -> Vec<Mark> {
    if !machine.is_saved() {
        return Vec::new();
    }
    let has_declared_hooks = machine.on_enter.is_some() || machine.on_exit.is_some();
    let states = machine.states.iter().filter_map(|state| {
        if state.is_leaf {
            state.may_stand_in().then_some(Debtor::Leaf)
        } else {
            (has_declared_hooks || !state.ty.is_unit).then_some(Debtor::Parent(state.index))
        }
    });
    let debts: Vec<_> =
        states.chain((0..machine.runs().count()).map(Debtor::Machine)).map(Mark::Owed).collect();
    let behind = (!debts.is_empty()).then_some(Mark::Behind);
    debts.into_iter().chain(behind).collect()
}
