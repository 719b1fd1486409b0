//! How a state finishes, and where it then leads.

use super::Rules;
use super::change::{Attempt, OnRefusal};
use crate::machine::ast::Manner;
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::handlers::{Handler, PlannedArm};
use crate::machine::lower::logic::{
    all, answer, any, by_state, either, not, provided, steps, when,
};
use crate::machine::lower::steps::{
    Aim, Answer, Call, Mark, Routine, Status, Step, Steps, Subject, Test,
};
use crate::machine::model::{Mention, Named, State, Trigger};

impl<'a> Rules<'a> {
    /// `by` is the state that has finished, if it is known. A parent ends any sequence.
    pub(super) fn mark_finished(&self, by: Option<&'a State>) -> Steps<'a> {
        let parent = by.filter(|state| !state.is_leaf);
        steps![
            Step::MarkFinished,
            parent.filter(|_| self.has(Mark::FinishedParent)).map(Step::NoteFinishedParent),
            if parent.is_some() { self.end_sequence() } else { self.remember_step() },
        ]
    }

    pub(super) fn end_sequence(&self) -> Steps<'a> {
        steps![(self.storage.status.step != 0).then_some(Step::EndSequence), self.remember_step()]
    }

    /// A history knows whether its step has finished.
    fn remember_step(&self) -> Steps<'a> {
        steps![
            (self.storage.status.step != 0 && !self.storage.resumed.is_empty())
                .then_some(Step::Remember)
        ]
    }

    fn routine_of_finish_blocks(&self) -> Option<Routine> {
        let handler = self.handler_of(|trigger| matches!(trigger, Trigger::Finish))?;
        self.handlers[handler]
            .arms
            .iter()
            .any(|arm| !arm.early.is_empty())
            .then_some(Routine::FinishBlocks(handler))
    }

    /// Whether a block runs as the current leaf finishes.
    pub(super) fn has_finish_block(&self) -> Test<'a> {
        let arms = self.handlers.iter().flat_map(|handler| &handler.arms);
        self.is_among(&LeafSet::union(arms.map(|arm| &arm.early)), &self.machine.all_leaves())
    }

    /// These two stand around steps that may finish the state, and run the blocks for that.
    pub(super) fn before_finishing(&self) -> Steps<'a> {
        steps![self.routine_of_finish_blocks().map(|_| Step::RememberStatus)]
    }

    pub(super) fn after_finishing(&self) -> Steps<'a> {
        let has_finished = all([not(Test::HadFinished), Test::Finished]);
        let had_given_way = all([
            Test::HadFinished,
            not(provided(self.storage.has_later_steps(), || Test::HadNextStep)),
        ]);
        self.call_finish_blocks([has_finished, all([not(had_given_way), self.has_given_way()])])
    }

    fn call_finish_blocks(&self, flags: [Test<'a>; 2]) -> Steps<'a> {
        steps![
            self.routine_of_finish_blocks()
                .map(|routine| Step::Do(Call { flags: flags.into(), ..self.call(routine) }))
        ]
    }

    /// Between two steps of a sequence, only a block whose pattern names the leaf runs.
    pub(super) fn finish_blocks(&self, handler: &'a Handler) -> Steps<'a> {
        let block = |arm: &'a PlannedArm| {
            let named = arm.arm.names.iter().filter_map(|&(_, named)| match named {
                Named::Leaf(leaf) => arm.early.contains(leaf).then_some(leaf),
                _ => None,
            });
            let named = LeafSet::of(named);
            let is_due = any([
                all([Test::IsFinishing, self.is_among(&named, &arm.arm.reach)]),
                all([Test::IsGivingWay, self.is_among(&arm.early.without(&named), &arm.arm.reach)]),
            ]);
            when(is_due, self.in_turn(handler, arm))
        };
        handler.arms.iter().flat_map(block).collect()
    }

    /// Whether the current leaf, which is known to be `within`, is one of these.
    pub(super) fn is_among(&self, leaves: &LeafSet, within: &LeafSet) -> Test<'a> {
        if leaves == within {
            return Test::Always(!leaves.is_empty());
        }
        provided(!leaves.is_empty(), || Test::InAny(leaves.iter().collect()))
    }

    /// Runs the `on finish` arms that did not run as the state finished, and returns if one acts on it.
    pub(super) fn on_finish(&self) -> Steps<'a> {
        let handler = self.handler_of(|trigger| matches!(trigger, Trigger::Finish));
        let has_arms = |&handler: &usize| {
            self.handlers[handler].arms.iter().any(|arm| arm.early != arm.arm.reach)
        };
        let try_them = |handler| {
            let has_acted = any([Test::Changed, self.is_done()]);
            steps![
                Step::Try(self.call(Routine::Arms(handler))),
                when(has_acted, Step::Return(Answer::Outcome))
            ]
        };
        steps![handler.filter(has_arms).map(try_them)]
    }

    /// To the next step of its sequence, or else to an `on finish` arm, or else to the default.
    pub(super) fn give_way(&self) -> Steps<'a> {
        let default = if self.machine.has_parent_defaults() {
            steps![
                Step::OpenSearch(Aim::CurrentLeaf, Some(Manner::Force)),
                Step::Do(self.call(Routine::ChooseDefault)),
                Step::Return(Answer::Of(self.call(Routine::Commit))),
            ]
        } else {
            self.attempt(Attempt::new(
                self.aim(&self.machine.default.body),
                Manner::Force,
                OnRefusal::Return,
            ))
        };
        steps![
            self.storage.has_later_steps().then(|| self.take_next_step()),
            self.on_finish(),
            default
        ]
    }

    /// Aims at the next step as `cancel` does, with the watch kept.
    fn take_next_step(&self) -> Steps<'a> {
        let step = steps![
            Step::OpenSearch(Aim::CurrentLeaf, Some(Manner::Cancel)),
            Step::SetStatus(Status::Present),
            when(
                Test::Holds(self.call(Routine::ChooseNextStep)),
                Step::Return(Answer::Of(self.call(Routine::Commit)))
            ),
            Step::Refuse { by_search: true, returns: false },
            self.call_finish_blocks([Test::Always(false), Test::Always(true)]),
        ];
        when(Test::HasNextStep(Status::Present), step)
    }

    /// The nearest default around the leaf, or outside the outermost parent that has finished.
    pub(super) fn choose_default(&self) -> Steps<'a> {
        let choose = |default: &'a Mention| self.choose_target(self.aim(default));
        let of_parents = by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let own = self.machine.default_of(state).map(|default| {
                let leaves = LeafSet::of_run(state.leaves.clone());
                let from_outside = self.storage.watchers.iter().filter(|&&multi| {
                    !self.machine.multis[multi].leaves.without(&leaves).is_empty()
                });
                let keep_watch = from_outside
                    .flat_map(|&multi| when(Test::Watching(multi), Step::SetWatcher(multi)));
                when(
                    not(Test::HasFinishedAround(state)),
                    steps![choose(default), keep_watch.collect::<Steps>(), answer(true)],
                )
            });
            steps![inner, own]
        });
        steps![of_parents, choose(&self.machine.default.body), answer(true)]
    }

    /// Where `resume` leads, for a parent that has a default or a sequence's step in it.
    pub(super) fn choose_resumed(&self, parent: &'a State) -> Steps<'a> {
        let find =
            |aim| steps![Step::SetTarget(aim), Step::Return(Answer::Whether(self.finds(aim)))];
        let first_time = parent.target.map(|target| {
            when(not(Test::HasHistory(parent)), find(Aim::Multi(target, &parent.name)))
        });
        let next_step = self.storage.has_later_steps().then(|| {
            let choose = Answer::Whether(Test::Holds(self.call(Routine::ChooseNextStep)));
            when(
                Test::HasNextStep(Status::Recalled),
                steps![Step::SetStatus(Status::Recalled), Step::Return(choose)],
            )
        });
        let default = self.aim(self.machine.default_from(Some(parent.index)));
        steps![
            first_time,
            Step::RecallHistory(parent.index),
            when(self.recalled_step_had_finished(), steps![next_step, find(default)]),
            Step::SetTarget(Aim::GivenLeaf),
            either(
                self.finds(Aim::GivenLeaf),
                steps![Step::SetStatus(Status::Recalled), answer(true)],
                answer(false)
            ),
        ]
    }

    pub(super) fn recalled_step_had_finished(&self) -> Test<'a> {
        provided(self.storage.status.step != 0, || Test::RecalledHadFinished)
    }

    fn finds(&self, aim: Aim<'a>) -> Test<'a> {
        Test::Holds(Call { aim: Some(aim), ..self.call(Routine::ChooseAny) })
    }

    /// For a target that always has a winner.
    fn choose_target(&self, aim: Aim<'a>) -> Steps<'a> {
        steps![
            Step::SetTarget(aim),
            Step::Do(Call { aim: Some(aim), ..self.call(Routine::ChooseAny) })
        ]
    }
}
