//! What code and hosts ask of a machine: a change to any target, a start and a stop.

use super::Rules;
use crate::machine::ast::Manner;
use crate::machine::lower::logic::{all, answer, either, not, provided, steps, when};
use crate::machine::lower::steps::{
    Aim, Answer, Call, Cause, Note, Routine, Status, Step, Steps, Stop, Test,
};
use crate::machine::model::MultiIndex;

impl<'a> Rules<'a> {
    /// `try_set` and its kin.
    pub(super) fn request(&self) -> Steps<'a> {
        let is_current = all([
            Test::Is(Manner::Set),
            not(self.target_holds_data()),
            Test::Holds(self.call(Routine::IsCurrent)),
        ]);
        steps![
            self.catch_up_if_behind(),
            when(
                is_current,
                steps![
                    Step::Tell(Note::AlreadyCurrent(Aim::GivenTarget)),
                    Step::Return(Answer::Unchanged)
                ]
            ),
            Step::OpenSearch(Aim::GivenTarget, None),
            when(
                Test::Holds(self.call(Routine::ChooseAny)),
                Step::Return(Answer::Of(self.call(Routine::Commit)))
            ),
            Step::Refuse { by_search: true, returns: true },
        ]
    }

    /// What `try_reset` would do.
    pub(super) fn preview(&self) -> Steps<'a> {
        steps![
            Step::OpenSearch(Aim::GivenTarget, Some(Manner::Reset)),
            when(Test::Holds(self.call(Routine::ChooseAny)), Step::Return(Answer::Winner)),
            Step::Return(Answer::Refusal),
        ]
    }

    pub(super) fn is_any_current(&self) -> Steps<'a> {
        let answer = |aim| steps![Step::Return(Answer::Whether(self.is_current(aim)))];
        self.by_target(
            |multi| answer(Aim::Multi(multi, &self.machine.multis[multi].name)),
            answer(Aim::GivenTarget),
        )
    }

    pub(super) fn choose_any(&self) -> Steps<'a> {
        let multi = |multi| {
            let choose = Test::Holds(self.call(Routine::Choose(multi)));
            steps![
                Step::Tell(Note::Aimed { by_search: true }),
                Step::Return(Answer::Whether(choose))
            ]
        };
        let refuse = |cause| steps![Step::SetCause(cause), answer(false)];
        let leaf = steps![
            when(self.target_holds_data(), refuse(Cause::NeedsData)),
            Step::RecallTarget,
            Step::SetCandidate,
            self.read_priority(),
            when(Test::Refuses(self.call(Routine::AskLeaf)), refuse(Cause::Given)),
            Step::SetStatus(Status::KeptOnReEntry),
            answer(true),
        ];
        self.by_target(multi, leaf)
    }

    fn by_target(&self, multi: impl Fn(MultiIndex) -> Steps<'a>, leaf: Steps<'a>) -> Steps<'a> {
        let multis: Vec<_> =
            (0..self.machine.multis.len()).map(|index| (index, multi(index))).collect();
        if multis.is_empty() { leaf } else { steps![Step::ByTarget(multis, leaf)] }
    }

    fn target_holds_data(&self) -> Test<'a> {
        provided(self.storage.has_data, || Test::TargetHoldsData)
    }

    /// A machine's first change, or an inner machine's return to where it was last.
    pub(super) fn start(&self) -> Steps<'a> {
        let aimed = || Step::Tell(Note::Aimed { by_search: true });
        let resume = steps![
            Step::SetTarget(Aim::CurrentLeaf),
            aimed(),
            Step::Do(Call { aim: Some(Aim::CurrentLeaf), ..self.call(Routine::Consider) }),
            Step::SetStatus(Status::Present),
        ];
        let initial = self.aim(self.machine.initial());
        // A multi always has a winner: one that may not does not compile.
        let choose = match initial {
            Aim::Multi(multi, _) => self.call(Routine::Choose(multi)),
            _ => Call { aim: Some(initial), ..self.call(Routine::Consider) },
        };
        steps![
            self.has_slots().then_some(Step::DropKept),
            (self.storage.has_hosts || !self.storage.resumed.is_empty())
                .then(|| when(not(Test::Resumes), Step::ForgetAll)),
            Step::OpenSearch(initial, Some(Manner::Force)),
            Step::MarkStart,
            either(
                Test::Resumes,
                self.after_finished_step(resume),
                steps![aimed(), Step::Do(choose)]
            ),
            Step::AdoptWinner,
            self.storage.has_dice.then_some(Step::AdoptDice),
            self.storage.has_data.then_some(Step::HandOver(None)),
            (!self.storage.marks.is_empty()).then_some(Step::ResetMarks),
            self.arrive(Status::Chosen),
            Step::Return(Answer::Change),
        ]
    }

    /// A machine that resumes does not repeat a step that had finished.
    fn after_finished_step(&self, otherwise: Steps<'a>) -> Steps<'a> {
        if self.storage.status.step == 0 {
            return otherwise;
        }
        let has_next = provided(self.storage.has_later_steps(), || {
            all([
                Test::HasNextStep(Status::Present),
                Test::Holds(self.call(Routine::ChooseNextStep)),
            ])
        });
        let default = steps![
            Step::ResetSearch(Manner::Force),
            Step::MarkStart,
            Step::Do(self.call(Routine::ChooseDefault))
        ];
        let go_on = steps![
            Step::ResetSearch(Manner::Cancel),
            Step::MarkStart,
            Step::SetStatus(Status::Present),
            when(not(has_next), default)
        ];
        either(all([Test::Finished, not(Test::Following(None))]), go_on, otherwise)
    }

    /// The exit guards, from the leaf outward.
    pub(super) fn may_stop(&self) -> Steps<'a> {
        match not(self.exit_refuses()) {
            Test::Always(_) => steps![answer(true)],
            agree => steps![Step::OpenChange(Aim::Stop), Step::Return(Answer::Whether(agree))],
        }
    }

    /// Runs `on_exit` from the leaf outward. A leaf with data drops it, and so cannot stay current.
    pub(super) fn stop(&self) -> Steps<'a> {
        let leave = self.call_leave();
        let remembers = self.storage.memories.iter().any(Option::is_some);
        steps![
            when(not(Test::StopIs(Stop::Release)), self.catch_up_if_behind()),
            when(not(Test::StopIs(Stop::ForNow)), self.release_idle_machines()),
            when(Test::StopIs(Stop::Release), Step::Return(Answer::Nothing)),
            remembers.then_some(Step::NoteStop),
            (!leave.is_empty()).then_some(Step::OpenChange(Aim::Stop)),
            leave,
            Step::Tell(Note::Stopped),
            self.storage.has_data.then_some(Step::DropData),
        ]
    }
}
