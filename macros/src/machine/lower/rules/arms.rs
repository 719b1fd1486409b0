//! What an arm does once it has matched.

use super::Rules;
use super::change::{Attempt, OnRefusal};
use crate::machine::ast::{Manner, TimerKind};
use crate::machine::lower::handlers::{Handler, PlannedArm};
use crate::machine::lower::logic::{all, always_return, any, either, not, provided, steps, when};
use crate::machine::lower::steps::{Aim, Answer, Mark, Note, Status, Step, StepOf, Steps, Test};
use crate::machine::model::{Action, Change, Named, StateIndex, Trigger};

impl<'a> Rules<'a> {
    /// Of an event's arms the first that matches decides. Of the others each that matches has its turn.
    pub(super) fn arms(&self, handler: &'a Handler) -> Steps<'a> {
        let arms = handler.arms.iter();
        let steps = match handler.trigger {
            Trigger::Event(_) | Trigger::Other | Trigger::News(_) => {
                steps![Step::Arms(arms.map(|arm| (arm, self.arm(handler, arm))).collect())]
            }
            Trigger::Tick => self.tick_arms(handler),
            Trigger::Finish => {
                let is_late = |arm: &PlannedArm| {
                    self.is_among(&arm.arm.reach.without(&arm.early), &arm.arm.reach)
                };
                arms.flat_map(|arm| when(is_late(arm), self.in_turn(handler, arm))).collect()
            }
            Trigger::Enter | Trigger::Exit => {
                return arms
                    .filter(|arm| !arm.arm.reach.is_empty())
                    .map(|arm| self.in_turn(handler, arm))
                    .collect();
            }
        };
        steps![steps, Step::Return(Answer::Unchanged)]
    }

    /// The arms of `on enter` or `on exit` that name this parent.
    pub(super) fn parent_hooks(&self, handler: &'a Handler, parent: StateIndex) -> Steps<'a> {
        handler
            .arms
            .iter()
            .filter(|arm| arm.arm.names_parent(parent))
            .map(|arm| self.in_turn(handler, arm))
            .collect()
    }

    /// By updates the timed blocks run later. In plain time they keep their place.
    fn tick_arms(&self, handler: &'a Handler) -> Steps<'a> {
        let windows = self.storage.marks.iter().filter(|mark| matches!(mark, Mark::Unseen(_)));
        let mut blocks = 0..;
        let arms = handler.arms.iter().flat_map(|arm| {
            match arm.arm.is_timed_block().then(|| blocks.next()).flatten() {
                None => steps![self.in_turn(handler, arm)],
                Some(_) if self.machine.is_timed_by_updates() => Vec::new(),
                Some(place) => when(
                    Test::IsYetToRun(place),
                    steps![Step::PassBlocks(place + 1), self.in_turn(handler, arm)],
                ),
            }
        });
        windows.map(|&mark| Step::See(mark)).chain(arms).collect()
    }

    pub(super) fn in_turn(&self, handler: &'a Handler, arm: &'a PlannedArm) -> Step<'a> {
        let step = Step::Arms(vec![(arm, self.arm(handler, arm))]);
        // The arms after one that always ends them are still the user's code, for the compiler to check.
        if always_return(std::slice::from_ref(&step)) {
            Step::If(Test::Always(true), vec![step], Vec::new())
        } else {
            step
        }
    }

    fn arm(&self, handler: &'a Handler, arm: &'a PlannedArm) -> Steps<'a> {
        steps![Step::Tell(Note::Matched(arm.index)), self.action(handler, arm, &arm.arm.action)]
    }

    fn action(&self, handler: &'a Handler, arm: &'a PlannedArm, action: &'a Action) -> Steps<'a> {
        let (is_event, decides) =
            (handler.trigger.is_event(), handler.trigger.is_decided_by_one_arm());
        let stay = |effect: Steps<'a>, is_last: bool| {
            steps![
                Step::Tell(Note::Acts),
                (is_event && !effect.is_empty()).then_some(Step::Tell(Note::Took)),
                when(not(provided(is_event, || Test::Rehearses)), effect),
                is_last.then_some(Step::Return(Answer::Unchanged)),
            ]
        };
        let block = arm.arm.has_code().then_some(Step::LoneBlock(arm));
        match action {
            Action::Change(change) => self.aiming(handler, arm, change),
            Action::Block(_) => stay(steps![block], decides),
            Action::Finish(..) => stay(
                steps![
                    block,
                    self.before_finishing(),
                    self.mark_finished(None),
                    self.after_finishing()
                ],
                decides,
            ),
            Action::Done { .. } => stay(steps![block, Step::MarkDone, self.end_sequence()], true),
            Action::Wait(_) => steps![Step::Tell(Note::Acts), Step::Return(Answer::Unspent)],
            Action::Pass { otherwise, .. } => {
                // A buffered event that no machine takes stays kept.
                let if_none_takes_it = match otherwise {
                    Some(otherwise) => Some(self.action(handler, arm, otherwise)),
                    None => handler.slot.map(|_| steps![Step::Return(Answer::Unspent)]),
                };
                let pass = Step::Pass { arm, action, asks: if_none_takes_it.is_some() };
                let taken = stay(Vec::new(), decides);
                match if_none_takes_it {
                    Some(otherwise) => steps![pass, either(Test::WasTaken, taken, otherwise)],
                    None => steps![pass, taken],
                }
            }
        }
    }

    fn aiming(&self, handler: &Handler, arm: &'a PlannedArm, change: &'a Change) -> Steps<'a> {
        let aim = self.aim(&change.target);
        let resumed = match change.target.named {
            Named::Parent(parent) => Some(parent),
            _ => None,
        };
        let may_be_current = !matches!(aim, Aim::Leaf(leaf, _) if !arm.arm.reach.contains(leaf));
        let is_current = || provided(may_be_current, || self.is_current(aim));
        let has_result =
            matches!(handler.trigger, Trigger::News(news) if !news.payload.parts.is_empty());
        let attempt = |manner, on_refusal| {
            self.attempt(Attempt {
                arm: arm.arm.has_code().then_some(arm),
                status: match resumed {
                    Some(_) => Status::Recalled,
                    None if may_be_current => Status::KeptOnReEntry,
                    None => Status::Clear,
                },
                may_rehearse: handler.trigger.is_event(),
                if_refused: steps![has_result.then_some(Step::GiveBackResult)],
                once_allowed: self.once_allowed(handler, arm, aim, may_be_current),
                ..Attempt::new(aim, manner, on_refusal)
            })
        };
        let is_already = || Step::Tell(Note::AlreadyCurrent(aim));
        let leave_alone = |answer| when(is_current(), steps![is_already(), Step::Return(answer)]);
        let is_parent =
            matches!(aim, Aim::Multi(multi, _) if self.machine.multis[multi].parent.is_some());
        let steps = match (handler.trigger, change.manner) {
            // No exit guard is asked here, and only a parent can be already current.
            (Trigger::Finish, Manner::Force) => attempt(Manner::Force, OnRefusal::GoOn),
            (Trigger::Finish, Manner::Set) if is_parent => {
                either(is_current(), is_already(), attempt(Manner::Cancel, OnRefusal::GoOn))
            }
            (Trigger::Finish, _) => attempt(Manner::Cancel, OnRefusal::GoOn),
            // The arms end at a target that is already current, which only `reset` re-enters.
            (Trigger::Tick, Manner::Reset) if may_be_current => steps![
                Step::RememberCurrent(is_current()),
                attempt(Manner::Reset, OnRefusal::GoOn),
                when(Test::WasCurrent, Step::Return(Answer::Unchanged)),
            ],
            (Trigger::Tick, manner) => {
                steps![leave_alone(Answer::Unchanged), attempt(manner, OnRefusal::GoOn)]
            }
            (_, Manner::Set) => {
                let answer =
                    if handler.slot.is_some() { Answer::Unspent } else { Answer::Unchanged };
                steps![leave_alone(answer), attempt(Manner::Set, OnRefusal::Return)]
            }
            (_, manner) => attempt(manner, OnRefusal::Return),
        };
        steps![resumed.map(Step::RecallHistory), steps]
    }

    /// What an arm does between its guards and its change.
    fn once_allowed(
        &self,
        handler: &Handler,
        arm: &PlannedArm,
        aim: Aim<'a>,
        may_be_current: bool,
    ) -> Steps<'a> {
        let is_on_tick = matches!(handler.trigger, Trigger::Tick);
        let repeats_itself = match aim {
            Aim::Leaf(..) if may_be_current => self.stands_in(aim),
            Aim::Multi(..) => {
                let firsts = self.storage.steps.iter().filter(|step| step.index == 0);
                let restarts = firsts.map(|&first @ StepOf { sequence, .. }| {
                    all([Test::Following(Some(sequence)), Test::Tries(vec![first])])
                });
                any([Test::WinnerIsCurrent].into_iter().chain(restarts))
            }
            _ => Test::Always(false),
        };
        // Or `_ if hp == 0 => force Dead` would never let `Dead` lead anywhere.
        let on_finish = (is_on_tick
            && arm.arm.names.is_empty()
            && !matches!(repeats_itself, Test::Always(false)))
        .then(|| when(all([self.has_given_way(), repeats_itself]), self.on_finish()));
        let forget = match aim {
            Aim::Resumed(parent) => {
                let has_next_step = provided(self.storage.has_later_steps(), || {
                    Test::HasNextStep(Status::Recalled)
                });
                when(
                    all([
                        not(Test::Rehearses),
                        self.recalled_step_had_finished(),
                        not(has_next_step),
                    ]),
                    Step::Forget(parent),
                )
            }
            _ => Vec::new(),
        };
        // A timeout means "at least so long".
        let is_timeout =
            is_on_tick && arm.arm.timer(TimerKind::After).is_some() && self.machine.has_durations();
        steps![on_finish, forget, is_timeout.then_some(Step::DropOvershoot)]
    }
}
