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
            Self::Stride | Self::Remainder | Self::News(_) | Self::HostHasFinished(_) => None,
            Self::FinishedParent => Some(Clock::Leaf),
            Self::Overtime(clock) | Self::Unseen(clock) | Self::Duration(clock) => Some(clock),
        }
    }

    pub(crate) fn integer(self) -> &'static str {
        match self {
            Self::FinishedParent | Self::News(_) | Self::HostHasFinished(_) => "u8",
            Self::Overtime(_) => "u64",
            _ => "u32",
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
        .collect()
}
