//! A change: the guards, `on_exit`, the arm's block, the move, `on_enter` and `observe`.

use super::Rules;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::lower::handlers::PlannedArm;
use crate::machine::lower::logic::{all, any, either, not, provided, steps, when};
use crate::machine::lower::steps::{
    Aim, Answer, Call, Clock, Has, Note, Routine, Status, Step, Steps, Subject, Test,
};
use crate::machine::model::{Mention, Multi, Named};

pub(super) struct Attempt<'a> {
    pub(super) aim: Aim<'a>,
    /// `None` for the one that the function was given.
    pub(super) manner: Option<Manner>,
    /// The arm whose code runs in the middle of the change.
    pub(super) arm: Option<&'a PlannedArm<'a>>,
    /// For a leaf. A multi's search finds its own.
    pub(super) status: Status,
    /// Whether `explain_event` can come this way.
    pub(super) may_rehearse: bool,
    pub(super) on_refusal: OnRefusal,
    /// What comes between the guards and the change.
    pub(super) once_allowed: Steps<'a>,
    pub(super) if_refused: Steps<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnRefusal {
    Return,
    GoOn,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        aim: Aim<'a>,
        manner: impl Into<Option<Manner>>,
        on_refusal: OnRefusal,
    ) -> Self {
        Self {
            aim,
            manner: manner.into(),
            arm: None,
            status: Status::KeptOnReEntry,
            may_rehearse: false,
            on_refusal,
            once_allowed: Vec::new(),
            if_refused: Vec::new(),
        }
    }
}

impl<'a> Rules<'a> {
    /// A parent is resumed, so its leaf is the one that history recalls.
    pub(super) fn aim(&self, target: &'a Mention) -> Aim<'a> {
        match target.named {
            Named::Leaf(leaf) => Aim::Leaf(leaf, &target.word),
            Named::Multi(multi) => Aim::Multi(multi, &target.word),
            Named::Parent(parent) => {
                let state = &self.machine.states[parent];
                let has_step = |multi: &Multi| {
                    multi.kind == MultiKind::Sequence
                        && !multi.leaves.within(&state.leaves).is_empty()
                };
                if state.target.is_some() || self.machine.multis.iter().any(has_step) {
                    Aim::Resumed(parent)
                } else {
                    Aim::GivenLeaf
                }
            }
        }
    }

    /// Whether `try_set` would leave the machine alone. A plain multi is never current.
    pub(super) fn is_current(&self, aim: Aim<'a>) -> Test<'a> {
        if let Aim::Multi(multi, _) = aim
            && let Some(parent) = self.machine.multis[multi].parent
        {
            let parent = &self.machine.states[parent];
            return all([
                Test::In(Subject::Current, parent),
                not(Test::HasFinishedAround(parent)),
                not(self.is_done()),
            ]);
        }
        all([self.stands_in(aim), not(self.has_given_way())])
    }

    pub(super) fn stands_in(&self, aim: Aim<'a>) -> Test<'a> {
        match aim {
            Aim::Leaf(leaf, _) => Test::In(Subject::Current, self.machine.leaf(leaf)),
            Aim::Multi(multi, _) if self.machine.multis[multi].is_auto => Test::Watching(multi),
            Aim::Multi(multi, _) => {
                provided(self.machine.multis[multi].kind == MultiKind::Sequence, || {
                    Test::Following(Some(multi))
                })
            }
            Aim::GivenLeaf | Aim::Resumed(_) => Test::IsInRecalled,
            Aim::GivenTarget => Test::IsInTarget,
            Aim::CurrentLeaf | Aim::Stop => Test::Always(true),
        }
    }

    pub(super) fn has_given_way(&self) -> Test<'a> {
        if self.storage.has_later_steps() { Test::GivenWay } else { Test::Finished }
    }

    /// Asks the guards, and returns the change if it is made.
    pub(super) fn attempt(&self, mut attempt: Attempt<'a>) -> Steps<'a> {
        let once_allowed = std::mem::take(&mut attempt.once_allowed);
        let if_refused = std::mem::take(&mut attempt.if_refused);
        let returns = attempt.on_refusal == OnRefusal::Return;
        match (attempt.aim, attempt.arm) {
            (Aim::Multi(..) | Aim::Resumed(_), _) => {
                let commit = match attempt.arm {
                    None => steps![Step::Return(Answer::Of(self.call(Routine::Commit)))],
                    Some(_) => steps![Step::AdoptWinner, self.complete(&attempt, Status::Chosen)],
                };
                steps![
                    self.search(attempt.aim, attempt.manner, steps![once_allowed, commit]),
                    if_refused,
                    Step::Refuse { by_search: true, returns },
                ]
            }
            // With no code of its own, it shares one function with every other change to a leaf.
            (Aim::Leaf(..), None) if once_allowed.is_empty() && if_refused.is_empty() => {
                let call = Call {
                    aim: Some(attempt.aim),
                    manner: attempt.manner,
                    ..self.call(Routine::ChangeToLeaf)
                };
                if returns {
                    steps![Step::Return(Answer::Of(call))]
                } else {
                    steps![Step::Try(call), when(Test::Changed, Step::Return(Answer::Outcome))]
                }
            }
            _ => steps![
                Step::OpenChange(attempt.aim),
                self.read_priority(),
                either(
                    self.leaf_refuses(attempt.manner),
                    steps![if_refused, Step::Refuse { by_search: false, returns }],
                    steps![once_allowed, self.complete(&attempt, attempt.status)],
                ),
            ],
        }
    }

    /// Asks the guards, and no more.
    pub(super) fn if_allowed(&self, aim: Aim<'a>, manner: Manner, then: Steps<'a>) -> Steps<'a> {
        match aim {
            Aim::Multi(..) | Aim::Resumed(_) => self.search(aim, Some(manner), then),
            _ => steps![
                Step::OpenChange(aim),
                self.read_priority(),
                when(Test::Allows(self.ask_leaf_as(Some(manner))), then)
            ],
        }
    }

    fn search(&self, aim: Aim<'a>, manner: Option<Manner>, if_found: Steps<'a>) -> Steps<'a> {
        let (routine, aimed) = match aim {
            Aim::Multi(multi, _) => {
                (Routine::Choose(multi), Some(Step::Tell(Note::Aimed { by_search: true })))
            }
            Aim::Resumed(parent) => (Routine::ChooseResumed(parent), None),
            _ => (Routine::ChooseAny, None),
        };
        steps![
            Step::OpenSearch(aim, manner),
            aimed,
            when(Test::Holds(self.call(routine)), if_found)
        ]
    }

    fn ask_leaf_as(&self, manner: Option<Manner>) -> Call<'a> {
        Call { manner, ..self.call(Routine::AskLeaf) }
    }

    pub(super) fn change_to_leaf(&self) -> Steps<'a> {
        self.attempt(Attempt {
            may_rehearse: true,
            ..Attempt::new(Aim::GivenLeaf, None, OnRefusal::Return)
        })
    }

    /// The rest of a change to a search's winner, with no block.
    pub(super) fn commit(&self) -> Steps<'a> {
        let attempt =
            Attempt { may_rehearse: true, ..Attempt::new(Aim::GivenLeaf, None, OnRefusal::Return) };
        self.complete(&attempt, Status::Chosen)
    }

    /// All that follows the guards.
    fn complete(&self, attempt: &Attempt<'a>, status: Status) -> Steps<'a> {
        let has_drawn = matches!(status, Status::Chosen) && self.storage.has_dice;
        steps![
            when(
                provided(attempt.may_rehearse, || Test::Rehearses),
                steps![Step::Tell(Note::Took), Step::Return(Answer::Changed)]
            ),
            has_drawn.then_some(Step::AdoptDice),
            self.call_leave(),
            Step::Tell(Note::Acts),
            (attempt.arm.is_some() || self.storage.has_data).then_some(Step::HandOver(attempt.arm)),
            self.arrive(status),
            Step::Return(Answer::Changed),
        ]
    }

    /// The winner becomes current, and is entered.
    pub(super) fn arrive(&self, status: Status) -> Steps<'a> {
        let has_marks = self.storage.status.watch | self.storage.status.step != 0;
        let status = if matches!(status, Status::KeptOnReEntry) && !has_marks {
            Status::Clear
        } else {
            status
        };
        steps![
            Step::Move(status),
            self.machine.header.result.as_ref().map(|_| Step::DropResult),
            Step::Restart(Clock::Leaf),
            (!self.storage.clocked.is_empty()).then(|| Step::Do(self.call(Routine::RestartClocks))),
            (!self.storage.resumed.is_empty()).then_some(Step::Remember),
            Step::Tell(Note::Changed),
            self.call_enter(),
            self.machine.observer.as_ref().map(|_| Step::Observe),
        ]
    }

    pub(super) fn read_priority(&self) -> Steps<'a> {
        when(self.any_state(Has::Priority), Step::ReadPriority)
    }

    fn leaf_refuses(&self, manner: Option<Manner>) -> Test<'a> {
        let has_own_guards = self.storage.has_hosts || !self.storage.cooling.is_empty();
        let may_refuse = match manner {
            Some(Manner::Force) => Test::Always(false),
            _ => any([Test::Always(has_own_guards), self.any_state(Has::Say)]),
        };
        all([any([may_refuse, Test::Listens]), Test::Refuses(self.ask_leaf_as(manner))])
    }
}
