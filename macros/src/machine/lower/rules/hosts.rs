//! What a state does with the machines that it runs.

use super::Rules;
use crate::machine::ast::{Restart, Run};
use crate::machine::lower::logic::{all, any, either, not, provided, steps, when};
use crate::machine::lower::steps::{InnerIndex, Resumes, Step, Steps, Subject, Test};
use crate::machine::model::State;

fn machines(host: &State) -> impl DoubleEndedIterator<Item = (InnerIndex, &Run)> {
    host.traits.runs.iter().enumerate().map(|(index, run)| (host.first_machine + index, run))
}

impl<'a> Rules<'a> {
    /// One that resumes or pauses starts afresh the first time, and after it was done.
    pub(super) fn start_machines(&self, host: &State) -> Steps<'a> {
        let start = |(inner, run): (InnerIndex, &Run)| {
            let afresh = Step::StartInner(inner, Resumes::No);
            let go_on = match run.restart {
                Restart::Afresh => return steps![afresh],
                Restart::Resume(_) => Some(Step::StartInner(inner, Resumes::Yes)),
                Restart::Pause => None,
            };
            let can_go_on = all([Test::IsStarted(inner), not(Test::InnerIsDone(inner))]);
            either(can_go_on, go_on, steps![Step::MarkStarted(inner), afresh])
        };
        machines(host).flat_map(start).collect()
    }

    pub(super) fn tick_machines(&self, host: &State) -> Steps<'a> {
        machines(host).map(|(inner, _)| Step::TickInner(inner)).collect()
    }

    pub(super) fn machines_are_done(&self, host: &State) -> Test<'a> {
        provided(!host.traits.runs.is_empty(), || {
            all(machines(host).map(|(inner, _)| Test::InnerIsDone(inner)))
        })
    }

    pub(super) fn machines_can_be_done(&self, host: &State) -> Test<'a> {
        provided(!host.traits.runs.is_empty(), || {
            all(machines(host).map(|(inner, _)| Test::InnerCanBeDone(inner)))
        })
    }

    /// In reverse order. One that pauses is not asked.
    pub(super) fn machines_may_stop(&self, host: &State) -> Test<'a> {
        let stopping =
            machines(host).rev().filter(|(_, run)| !matches!(run.restart, Restart::Pause));
        all(stopping.map(|(inner, _)| Test::MayStop(inner)))
    }

    /// In reverse order. One that pauses is left as it is.
    pub(super) fn stop_machines(&self, host: &State) -> Steps<'a> {
        let stop = |(inner, run): (InnerIndex, &Run)| match run.restart {
            Restart::Afresh => steps![Step::StopInner(inner)],
            Restart::Resume(_) => steps![Step::MarkStarted(inner), Step::StopInner(inner)],
            Restart::Pause => steps![Step::MarkStarted(inner)],
        };
        machines(host).rev().flat_map(stop).collect()
    }

    /// Counts down the cooldowns of the machines that a tick did not reach, unless they are paused.
    pub(super) fn rest_idle_machines(&self) -> Steps<'a> {
        let rest = |(inner, (host, run)): (InnerIndex, (&'a State, &Run))| {
            let is_active = || Test::In(Subject::Current, host);
            let rests = match run.restart {
                Restart::Pause => all([is_active(), self.is_done()]),
                _ => any([not(is_active()), self.is_done()]),
            };
            when(rests, Step::Rest(inner, all([self.is_done(), is_active()])))
        };
        self.machine.runs().enumerate().flat_map(rest).collect()
    }
}
