//! A tick, step by step. The numbers are those of the manual.

use super::Rules;
use crate::machine::ast::Manner;
use crate::machine::lower::logic::{all, any, either, not, steps, when};
use crate::machine::lower::steps::{Aim, Answer, Note, Routine, Step, Steps, Stretch, Test};
use crate::machine::model::{MultiIndex, Trigger};

impl<'a> Rules<'a> {
    pub(super) fn tick(&self) -> Steps<'a> {
        let by_updates = self.machine.is_timed_by_updates();
        steps![
            self.catch_up_if_behind(),
            self.machine.time_scale.as_ref().map(|_| Step::ScaleTime),
            (!by_updates).then_some(Step::DiscountTime),
            Step::BeginCall,
            self.storage.has_turn.then_some(Step::BeginTurn),
            self.tell_of_timing(),
            self.hand_arrival_down(),
            // 1. Time advances, here or at the very end.
            (!by_updates).then(|| self.advance()),
            // A machine that this tick has started is as a state that it has entered: it only acts.
            when(
                not(any([Test::HasJustStarted, self.is_done()])),
                steps![self.finish_if_lasted(), self.decide(), self.carry_overshoot()],
            ),
            // 6. The state that is current by now is updated.
            when(not(self.is_done()), self.act()),
            // 7. A host hears its machines.
            when(not(Test::HasJustStarted), steps![self.rest_idle_machines(), self.hear_and_act()]),
            // 8. Kept events age.
            self.has_slots()
                .then(|| when(Test::AnyKept, either(self.is_done(), Step::DropKept, Step::Age))),
            by_updates.then(|| self.advance()),
            Step::Return(Answer::Made),
        ]
    }

    fn decide(&self) -> Steps<'a> {
        let is_plain = !self.machine.is_timed_by_updates();
        let watchers = self.storage.watchers.iter().map(|&multi| (multi, self.choose_again(multi)));
        steps![
            (is_plain && self.has_slots()).then(|| when(Test::AnyKept, Step::Expire)),
            // 2. The `on tick` arms. Where they stop, the timed blocks after them still have their turn.
            self.handler_of(|trigger| matches!(trigger, Trigger::Tick)).map(|arms| {
                if self.handlers[arms].arms.iter().any(|arm| arm.arm.change().is_some()) {
                    self.record(Routine::Arms(arms))
                } else {
                    steps![Step::Do(self.call(Routine::Arms(arms)))]
                }
            }),
            is_plain.then(|| when(not(self.is_done()), self.remaining_timed_blocks())),
            // 3. Kept events are tried again.
            self.try_kept(),
            // 4 and 5. A state that has finished gives way, and one that has not may be watched.
            when(
                not(any([Test::HasChanged, self.is_done()])),
                steps![
                    Step::ByWatcher(watchers.collect(), self.record(Routine::GiveWay)),
                    when(Test::HasChanged, self.try_kept()),
                ],
            ),
        ]
    }

    /// The timed blocks that are still due, and then `update`.
    fn act(&self) -> Steps<'a> {
        let blocks = if self.machine.is_timed_by_updates() {
            self.call_timed_blocks(Stretch::Step)
        } else if self.machine.has_durations() {
            when(Test::HasCarried, self.call_timed_blocks(Stretch::HeadStart))
        } else {
            Vec::new()
        };
        steps![blocks, self.call_update(false)]
    }

    /// The states that hearing enters act in this tick too.
    fn hear_and_act(&self) -> Steps<'a> {
        if !self.storage.has_hosts {
            return Vec::new();
        }
        let blocks =
            self.machine.is_timed_by_updates().then(|| self.call_timed_blocks(Stretch::Late));
        let act =
            when(all([Test::Changed, not(self.is_done())]), steps![blocks, self.call_update(true)]);
        when(self.may_hear(), steps![Step::WatchEntries, self.record(Routine::Hear), act])
    }

    pub(super) fn record(&self, routine: Routine) -> Steps<'a> {
        steps![Step::Try(self.call(routine)), Step::Record]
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
