//! What a state does with the machines that it runs: starting, ticking and stopping them.

use super::Rules;
use crate::machine::ast::{Restart, Run};
use crate::machine::lower::logic::{all, any, either, not, provided, steps, when};
use crate::machine::lower::steps::{
    Arrival, InnerIndex, Mark, Resumes, Step, Steps, Stop, Subject, Test,
};
use crate::machine::model::State;

pub(super) fn machines(host: &State) -> impl DoubleEndedIterator<Item = (InnerIndex, &Run)> {
    host.traits.runs.iter().enumerate().map(|(index, run)| (host.first_machine + index, run))
}

/// Its context ends with its host's stay, so nothing in it can be left paused.
pub(super) fn lives_in_data(run: &Run) -> bool {
    run.place.as_ref().is_some_and(|place| place.uses_data)
}

impl<'a> Rules<'a> {
    pub(super) fn start_machines(&self, host: &State) -> Steps<'a> {
        machines(host).flat_map(|(inner, run)| self.start_machine(inner, run)).collect()
    }

    /// One that resumes or pauses starts afresh the first time, and after it was done.
    pub(super) fn start_machine(&self, inner: InnerIndex, run: &Run) -> Steps<'a> {
        let start = |resumes| {
            steps![Step::Arrive(inner, Arrival::Started), Step::StartInner(inner, resumes)]
        };
        let go_on = match run.restart {
            Restart::Afresh => return start(Resumes::No),
            Restart::Resume(_) => start(Resumes::Yes),
            Restart::Pause(_) => steps![Step::Arrive(inner, Arrival::Unpaused)],
        };
        let can_go_on = all([Test::IsStarted(inner), not(Test::InnerIsDone(inner))]);
        either(can_go_on, go_on, steps![Step::MarkStarted(inner, true), start(Resumes::No)])
    }

    /// Until a tick enters its host, a machine arrives in that tick as the one around it does.
    pub(super) fn hand_arrival_down(&self) -> Steps<'a> {
        let each = (0..self.storage.inner.len()).map(|inner| Step::Arrive(inner, Arrival::AsOwn));
        when(not(Test::HasJustStarted), each.collect::<Steps>())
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
            machines(host).rev().filter(|(_, run)| !matches!(run.restart, Restart::Pause(_)));
        all(stopping.map(|(inner, _)| Test::MayStop(inner)))
    }

    /// In reverse order. One that pauses is left as it is, unless it will not go on. Its news goes.
    pub(super) fn stop_machines(&self, host: &State) -> Steps<'a> {
        let stop = |(inner, run): (InnerIndex, &Run)| {
            let for_good = || Step::StopInner(inner, Stop::Final);
            let forget = || steps![Step::MarkStarted(inner, false), for_good()];
            let will_not_go_on = any([Test::StopsForGood, Test::InnerIsDone(inner)]);
            match run.restart {
                Restart::Afresh => steps![for_good()],
                Restart::Resume(_) => steps![
                    Step::MarkStarted(inner, true),
                    either(
                        any([Test::Always(lives_in_data(run)), will_not_go_on]),
                        for_good(),
                        Step::StopInner(inner, Stop::ForNow)
                    ),
                ],
                Restart::Pause(_) => {
                    either(will_not_go_on, forget(), Step::MarkStarted(inner, true))
                }
            }
        };
        let news = self.news_of(host).map(|(handler, _)| Mark::News(handler));
        let marks =
            news.chain((!host.traits.runs.is_empty()).then_some(Mark::HostHasFinished(host.index)));
        machines(host)
            .rev()
            .flat_map(stop)
            .chain(marks.map(|mark| Step::Set(mark, false)))
            .collect()
    }

    /// When this machine will not go on, nor will those that it has left paused, at any depth.
    pub(super) fn release_idle_machines(&self) -> Steps<'a> {
        let release = |(inner, &(host, run)): (InnerIndex, &(&'a State, &Run))| {
            let release = match run.restart {
                Restart::Resume(_) if !lives_in_data(run) => {
                    steps![Step::StopInner(inner, Stop::Release)]
                }
                Restart::Afresh | Restart::Resume(_) => Vec::new(),
                Restart::Pause(_) => {
                    steps![Step::MarkStarted(inner, false), Step::StopInner(inner, Stop::Final)]
                }
            };
            let is_idle = any([Test::StopIs(Stop::Release), not(Test::In(Subject::Current, host))]);
            when(all([Test::IsStarted(inner), is_idle]), release)
        };
        self.storage.inner.iter().enumerate().rev().flat_map(release).collect()
    }

    /// Counts down the cooldowns of the machines that had no whole tick, unless they are paused.
    pub(super) fn rest_idle_machines(&self) -> Steps<'a> {
        let rest = |(inner, &(host, run)): (InnerIndex, &(&'a State, &Run))| {
            let is_active = || Test::In(Subject::Current, host);
            let rests = match run.restart {
                Restart::Pause(_) => any([
                    all([is_active(), self.is_done()]),
                    all([not(is_active()), not(Test::IsStarted(inner))]),
                ]),
                _ => any([not(is_active()), self.is_done(), Test::InnerHasJustStarted(inner)]),
            };
            when(
                all([Test::InnerMayCool(inner), rests]),
                Step::Rest(inner, all([self.is_done(), is_active()])),
            )
        };
        self.storage.inner.iter().enumerate().flat_map(rest).collect()
    }
}
