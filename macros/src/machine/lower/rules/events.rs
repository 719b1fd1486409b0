//! An event, and keeping one that has a `buffer`.

use super::Rules;
use crate::machine::lower::logic::{all, any, not, steps, when};
use crate::machine::lower::steps::{Answer, Fate, HandlerIndex, Note, Routine, Step, Steps, Test};

impl<'a> Rules<'a> {
    pub(super) fn handle(&self) -> Steps<'a> {
        let entries =
            self.handlers.iter().enumerate().filter_map(|(index, each)| each.entry(index));
        if entries.map(|routine| self.call(routine)).collect::<Vec<_>>().is_empty() {
            return steps![Step::Return(Answer::Routed)];
        }
        let hear = self.storage.has_hosts.then(|| {
            when(all([not(Test::Rehearses), self.may_hear()]), Step::Then(self.call(Routine::Hear)))
        });
        let afterwards =
            steps![hear, when(self.is_done(), self.has_slots().then_some(Step::DropKept))];
        steps![
            self.catch_up_if_behind(),
            when(self.is_done(), Step::Return(Answer::Unchanged)),
            self.machine.time_scale.as_ref().map(|_| Step::Freeze),
            if afterwards.is_empty() {
                steps![Step::Return(Answer::Routed)]
            } else {
                steps![Step::Route, afterwards, Step::Return(Answer::Outcome)]
            },
        ]
    }

    /// A buffered event empties its slot first, and takes it if it is not spent.
    pub(super) fn keep(&self, event: HandlerIndex) -> Steps<'a> {
        steps![
            Step::Empty(event, Fate::Replaced),
            Step::KeepIfFrozen(event),
            Step::Try(self.call(Routine::Arms(event))),
            when(Test::Spent, Step::Return(Answer::Outcome)),
            Step::Return(Answer::Kept(event)),
        ]
    }

    /// After one kept event has changed the state, the others are tried again. Each is spent by its change.
    pub(super) fn try_kept(&self) -> Steps<'a> {
        let is_due = all([Test::AnyKept, not(self.is_done())]);
        match self.storage.slots_apart {
            _ if !self.has_slots() => Vec::new(),
            None | Some(1) => when(is_due, self.record(Routine::Retry)),
            Some(_) => steps![Step::While(
                is_due,
                steps![self.record(Routine::Retry), when(not(Test::Changed), Step::Break)]
            )],
        }
    }

    /// Tries the kept events in the order of their declarations, up to the first that changes the state.
    pub(super) fn retry(&self) -> Steps<'a> {
        let buffered =
            (0..self.handlers.len()).filter(|&index| self.handlers[index].slot.is_some());
        let tries = buffered.map(|event| {
            let steps = steps![
                Step::Tell(Note::Retried(event)),
                Step::Try(self.call(Routine::Arms(event))),
                when(Test::Spent, Step::Empty(event, Fate::Spent)),
                when(any([Test::Changed, self.is_done()]), Step::Return(Answer::Outcome)),
            ];
            Step::IfKept(event, steps)
        });
        steps![tries.collect::<Steps>(), Step::Return(Answer::Unchanged)]
    }
}
