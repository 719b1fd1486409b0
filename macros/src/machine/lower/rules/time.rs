//! The clocks: how they advance and restart, what `lasts` makes of them, and the timed blocks.

use super::Rules;
use crate::machine::lower::handlers::{Handler, PlannedArm};
use crate::machine::lower::logic::{all, any, by_state, not, provided, steps, when};
use crate::machine::lower::steps::{
    Call, Clock, Has, Mark, Note, Routine, Step, Steps, Stretch, Subject, Test,
};
use crate::machine::model::{State, Trigger};

pub(super) fn timed_blocks<'a>(handler: &'a Handler) -> impl Iterator<Item = &'a PlannedArm<'a>> {
    handler.arms.iter().filter(|arm| arm.arm.is_timed_block())
}

impl<'a> Rules<'a> {
    pub(super) fn advance(&self) -> Steps<'a> {
        let parents = self.storage.clocked.iter().flat_map(|&parent| {
            when(
                Test::In(Subject::Current, &self.machine.states[parent]),
                Step::Advance(Clock::Parent(parent)),
            )
        });
        let count_down = self.storage.cooling.iter().map(|state| Step::CountDown(state));
        steps![
            self.storage.has_clock.then_some(Step::Advance(Clock::Leaf)),
            parents.collect::<Steps>(),
            self.has(Mark::Overtime(Clock::Machine)).then_some(Step::Advance(Clock::Machine)),
            self.has(Mark::Stride).then_some(Step::NoteStride),
            // Its host counts for a machine that has just started.
            when(
                not(provided(self.machine.is_timed_by_updates(), || Test::HasJustStarted)),
                count_down.collect::<Steps>()
            ),
        ]
    }

    /// A tool cannot see what a hook makes of its `Timing`, so it is told in which states one has it.
    pub(super) fn tell_of_timing(&self) -> Steps<'a> {
        let tell = by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let takes = provided(!state.ty.is_unit, || Test::TakesTiming(state));
            steps![when(takes, Step::Tell(Note::ClockRead)), inner]
        });
        let may_tell = provided(self.storage.has_clock, || Test::Listens);
        when(all([may_tell, self.any_state(Has::Timing)]), tell)
    }

    /// After a move, a parent's clock is 0 unless the parent has stayed active.
    pub(super) fn restart_clocks(&self) -> Steps<'a> {
        let restart = |&index: &usize| {
            let parent = &self.machine.states[index];
            let is_left = not(Test::In(Subject::Current, parent));
            let note = when(
                provided(self.storage.has_hosts, || Test::In(Subject::Current, parent)),
                Step::NoteRestarted(parent),
            );
            when(
                any([is_left, self.enters(parent), self.restarts(parent)]),
                steps![Step::Restart(Clock::Parent(index)), note],
            )
        };
        self.storage.clocked.iter().flat_map(restart).collect()
    }

    /// Whether the change that has just been made starts a sequence that has all of the parent's leaves.
    pub(super) fn restarts(&self, parent: &State) -> Test<'a> {
        any(self.sequences_that_fill(parent).map(Test::HasStarted))
    }

    /// A state that has lasted finishes, once the timed blocks that reach its end have run.
    pub(super) fn finish_if_lasted(&self) -> Steps<'a> {
        if !self.machine.has_durations() {
            return Vec::new();
        }
        let last_blocks = if self.machine.is_timed_by_updates() {
            self.call_timed_blocks(Stretch::End)
        } else {
            // They would else come after a block that is meant to have the last word.
            when(self.has_finish_block(), self.remaining_timed_blocks())
        };
        steps![
            self.before_finishing(),
            Step::Do(self.call(Routine::Lasts)),
            when(Test::HasLasted, steps![last_blocks, self.after_finishing()]),
        ]
    }

    /// Compares each active parent, and then the leaf, with its `lasts`.
    pub(super) fn lasts(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let own = state.traits.lasts.as_ref().map(|_| {
                let lasted = steps![Step::NoteLasted(state), self.mark_finished(Some(state))];
                steps![Step::ReadDuration(state), when(Test::Lasted(state), lasted)]
            });
            steps![own, inner]
        })
    }

    pub(super) fn carry_overshoot(&self) -> Steps<'a> {
        if !self.machine.has_durations() {
            return Vec::new();
        }
        let is_due = all([Test::HasOvershoot, not(self.is_done())]);
        when(
            Test::HasChanged,
            steps![Step::Seldom, when(is_due, Step::Do(self.call(Routine::Carry)))],
        )
    }

    /// If a state that lasts has just been entered, every clock that has just started gets a head start.
    pub(super) fn carry(&self) -> Steps<'a> {
        let has_just_started = |state| {
            all([Test::In(Subject::Current, state), Test::IsAtZero(Clock::of_state(state))])
        };
        let limits = by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let is_new =
                provided(state.traits.lasts.is_some(), || Test::IsAtZero(Clock::of_state(state)));
            steps![when(is_new, steps![Step::ReadDuration(state), Step::LimitCarry]), inner]
        });
        let parents = self.storage.clocked.iter().flat_map(|&parent| {
            when(
                has_just_started(&self.machine.states[parent]),
                Step::GiveCarry(Clock::Parent(parent)),
            )
        });
        steps![limits, parents.collect::<Steps>(), Step::GiveCarry(Clock::Leaf)]
    }

    fn routine_of_timed_blocks(&self) -> Option<(Routine, usize)> {
        let handler = self.handler_of(|trigger| matches!(trigger, Trigger::Tick))?;
        let count = timed_blocks(&self.handlers[handler]).count();
        (count > 0).then_some((Routine::TimedBlocks(handler), count))
    }

    pub(super) fn call_timed_blocks(&self, stretch: Stretch) -> Steps<'a> {
        let call = |(routine, _)| {
            Step::Do(Call {
                stretch: Some(stretch),
                is_late: matches!(stretch, Stretch::Late),
                ..self.call(routine)
            })
        };
        steps![self.routine_of_timed_blocks().map(call)]
    }

    /// In plain time, those that have not had their turn among the arms.
    pub(super) fn remaining_timed_blocks(&self) -> Steps<'a> {
        let Some((_, count)) = self.routine_of_timed_blocks() else { return Vec::new() };
        when(
            Test::IsYetToRun(count - 1),
            steps![self.call_timed_blocks(Stretch::Remaining), Step::PassBlocks(count)],
        )
    }

    pub(super) fn timed_blocks(&self, handler: &'a Handler) -> Steps<'a> {
        let is_plain = !self.machine.is_timed_by_updates();
        let block = |(place, arm): (usize, &'a PlannedArm)| {
            let is_due = match Clock::of(arm.arm) {
                _ if is_plain => Test::IsYetToRun(place),
                Clock::Parent(parent) => self.reaches(&self.machine.states[parent]),
                Clock::Machine if self.storage.has_hosts => Test::Reaches(0),
                Clock::Machine | Clock::Leaf => Test::Always(true),
            };
            when(is_due, self.in_turn(handler, arm))
        };
        timed_blocks(handler).enumerate().flat_map(block).collect()
    }
}
