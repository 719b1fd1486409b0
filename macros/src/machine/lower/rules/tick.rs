//! A tick, step by step. The numbers are those of the manual.

use super::Rules;
use super::change::{Attempt, OnRefusal};
use crate::machine::ast::Manner;
use crate::machine::lower::logic::{all, any, by_state, either, not, provided, steps, when};
use crate::machine::lower::steps::{
    Aim, Answer, Clock, Has, Note, Routine, Status, Step, Steps, Subject, Test,
};
use crate::machine::model::{MultiIndex, Trigger};

impl<'a> Rules<'a> {
    pub(super) fn tick(&self) -> Steps<'a> {
        let by_updates = self.machine.is_timed_by_updates();
        let has_slots = !self.storage.buffered.is_empty();
        steps![
            Step::BeginTick,
            when(self.any_state(Has::Timing), Step::Tell(Note::ClockRead)),
            (!self.storage.spanned.is_empty()).then_some(Step::MeasureSpans),
            // 1. Time advances, here or at the very end.
            (!by_updates).then(|| self.advance()),
            when(not(self.is_done()), self.decide()),
            // 7. The state that is current by now is updated.
            either(self.is_done(), has_slots.then_some(Step::DropKept), self.call_update()),
            self.rest_idle_machines(),
            by_updates.then(|| self.advance()),
            Step::Return(Answer::Made),
        ]
    }

    /// Steps 2 to 5 run up to the first that makes a change.
    fn decide(&self) -> Steps<'a> {
        let is_settled = || any([Test::TickChanged, self.is_done()]);
        let has_durations = self.machine.states.iter().any(|state| state.traits.lasts.is_some());
        let watchers = self.storage.watchers.iter().map(|&multi| (multi, self.choose_again(multi)));
        steps![
            has_durations.then(|| Step::Do(self.call(Routine::Lasts))),
            // 2. The `on tick` arms.
            self.arms_of(|trigger| matches!(trigger, Trigger::Tick)).map(|arms| self.record(arms)),
            // 3 and 6. Kept events are tried again, and age. No later step can tell that this is early.
            (!self.storage.buffered.is_empty()).then(|| when(
                Test::AnyKept,
                steps![when(not(is_settled()), self.record(Routine::Retry)), Step::Age],
            )),
            // 4 and 5. A state that has finished gives way, and one that has not may be watched.
            when(
                not(is_settled()),
                Step::ByWatcher(watchers.collect(), self.record(Routine::GiveWay))
            ),
        ]
    }

    fn record(&self, routine: Routine) -> Steps<'a> {
        steps![Step::Try(self.call(routine)), Step::Record]
    }

    fn arms_of(&self, is_wanted: fn(Trigger) -> bool) -> Option<Routine> {
        self.handlers.iter().position(|handler| is_wanted(handler.trigger)).map(Routine::Arms)
    }

    fn advance(&self) -> Steps<'a> {
        let parents = self.storage.clocked.iter().flat_map(|&parent| {
            when(
                Test::In(Subject::Current, &self.machine.states[parent]),
                Step::Advance(Clock::Parent(parent)),
            )
        });
        steps![
            self.storage.has_clock.then_some(Step::Advance(Clock::Leaf)),
            parents.collect::<Steps>(),
            self.storage.cooling.iter().map(|state| Step::CountDown(state)).collect::<Steps>(),
        ]
    }

    /// Finishes the state if an active parent, or the leaf, has lasted for as long as it says.
    pub(super) fn lasts(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let clock = if state.is_leaf { Clock::Leaf } else { Clock::Parent(state.index) };
            let has_lasted = provided(state.traits.lasts.is_some(), || Test::Lasted(state, clock));
            steps![when(has_lasted, Step::Finish { for_good: !state.is_leaf }), inner]
        })
    }

    /// To the next step of its sequence, or else to an `on finish` arm, or else to the default.
    pub(super) fn give_way(&self) -> Steps<'a> {
        let on_finish = self.arms_of(|trigger| matches!(trigger, Trigger::Finish)).map(|arms| {
            steps![
                Step::Try(self.call(arms)),
                when(any([Test::Changed, self.is_done()]), Step::Return(Answer::Outcome)),
            ]
        });
        let default =
            Attempt::new(self.aim(&self.machine.default.body), Manner::Force, OnRefusal::Return);
        steps![
            self.storage.has_later_steps().then(|| self.take_next_step()),
            on_finish,
            self.attempt(default)
        ]
    }

    /// Aims at the next step as `cancel` does, with the watch kept.
    fn take_next_step(&self) -> Steps<'a> {
        let step = steps![
            Step::OpenSearch(Aim::CurrentLeaf, Some(Manner::Cancel)),
            Step::SetStatus(Status::Present),
            either(
                Test::Holds(self.call(Routine::ChooseNextStep)),
                steps![Step::KeepWatcher, Step::Return(Answer::Of(self.call(Routine::Commit)))],
                Step::Refuse { by_search: true, returns: false },
            ),
        ];
        when(Test::HasNextStep, step)
    }

    fn choose_again(&self, watcher: MultiIndex) -> Steps<'a> {
        let aim = Aim::Multi(watcher, &self.machine.multis[watcher].name);
        let moves = all([Test::Holds(self.call(Routine::Watch(watcher))), not(Test::Stays)]);
        steps![
            Step::OpenSearch(aim, Some(Manner::Reset)),
            Step::Tell(Note::Aimed { by_search: true }),
            either(moves, self.record(Routine::Commit), Step::Tell(Note::Stayed)),
        ]
    }
}
