//! The first call after loading a patched save: it runs the hooks that the patch has left owing.

use super::Rules;
use super::hosts::{lives_in_data, machines};
use crate::machine::lower::logic::{all, not, provided, steps, when};
use crate::machine::lower::steps::{
    Clock, Debtor, Mark, Routine, Step, Steps, Stop, Subject, Test,
};
use crate::machine::model::State;

impl<'a> Rules<'a> {
    pub(super) fn catch_up_if_behind(&self) -> Steps<'a> {
        if !self.has(Mark::Behind) {
            return Vec::new();
        }
        let is_due = all([Test::IsSet(Mark::Behind), not(Test::Rehearses)]);
        when(is_due, steps![Step::Seldom, Step::Do(self.call(Routine::CatchUp))])
    }

    /// What is no longer active is left as in a stop, and then what now is gets entered as in a start.
    pub(super) fn catch_up(&self) -> Steps<'a> {
        let states = self.machine.states.iter();
        steps![
            Step::Set(Mark::Behind, false),
            Step::OpenCatchUp { is_stop: true },
            states.clone().rev().flat_map(|state| self.leave_late(state)).collect::<Steps>(),
            Step::OpenCatchUp { is_stop: false },
            states.flat_map(|state| self.enter_late(state)).collect::<Steps>(),
        ]
    }

    fn leave_late(&self, state: &'a State) -> Steps<'a> {
        let stop = machines(state).rev().flat_map(|(inner, run)| {
            let stop = (!lives_in_data(run)).then_some(Step::StopInner(inner, Stop::Final));
            self.settle(Debtor::Machine(inner), steps![stop])
        });
        let exit = (!state.is_leaf)
            .then(|| self.settle(Debtor::Parent(state.index), self.exit_hooks(state)));
        when(not(Test::In(Subject::Current, state)), steps![stop.collect::<Steps>(), exit])
    }

    fn enter_late(&self, state: &'a State) -> Steps<'a> {
        let own = match state.is_leaf {
            true => when(
                provided(state.may_stand_in(), || Test::In(Subject::Current, state)),
                self.settle(Debtor::Leaf, self.enter_stand_in(state)),
            ),
            false => self.settle(Debtor::Parent(state.index), self.entry_hooks(state)),
        };
        let start = machines(state).flat_map(|(inner, run)| {
            self.settle(Debtor::Machine(inner), self.start_machine(inner, run))
        });
        steps![own, start.collect::<Steps>()]
    }

    /// It gets a stay of its own, whatever was left of the old leaf's.
    fn enter_stand_in(&self, leaf: &'a State) -> Steps<'a> {
        let restart = steps![
            Step::MarkUnfinished,
            Step::Restart(Clock::Leaf),
            (!self.storage.resumed.is_empty()).then_some(Step::Remember),
        ];
        steps![
            when(not(self.is_done()), restart),
            self.entry_hooks(leaf),
            leaf.traits.lasts_at_random.then_some(Step::DrawDuration(leaf)),
        ]
    }

    fn settle(&self, debtor: Debtor, steps: Steps<'a>) -> Steps<'a> {
        let mark = Mark::Owed(debtor);
        when(provided(self.has(mark), || Test::IsSet(mark)), steps![Step::Set(mark, false), steps])
    }
}
