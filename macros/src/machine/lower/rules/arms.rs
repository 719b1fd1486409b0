//! What an arm does once it has matched.

use super::Rules;
use super::change::{Attempt, OnRefusal};
use crate::machine::ast::Manner;
use crate::machine::lower::handlers::{Handler, PlannedArm};
use crate::machine::lower::logic::{always_return, not, provided, steps, when};
use crate::machine::lower::steps::{Aim, Answer, Note, Status, Step, Steps, Test};
use crate::machine::model::{Action, Change, Named, Trigger};

impl<'a> Rules<'a> {
    /// Of an event's arms the first that matches decides. Of the others each that matches has its turn.
    pub(super) fn arms(&self, handler: &'a Handler) -> Steps<'a> {
        let arms = handler.arms.iter().map(|arm| (arm, self.arm(handler, arm)));
        let unchanged = Step::Return(Answer::Unchanged);
        if handler.trigger.is_event() {
            return steps![Step::Arms(arms.collect()), unchanged];
        }
        // The arms after one that always ends them are still the user's code, for the compiler to check.
        let in_turn = arms.map(|arm| match steps![Step::Arms(vec![arm])] {
            steps if always_return(&steps) => Step::If(Test::Always(true), steps, Vec::new()),
            mut steps => steps.remove(0),
        });
        steps![in_turn.collect::<Steps>(), unchanged]
    }

    fn arm(&self, handler: &Handler, arm: &'a PlannedArm) -> Steps<'a> {
        let is_event = handler.trigger.is_event();
        let stay = |effect: Steps<'a>, is_last: bool| {
            steps![
                Step::Tell(Note::Acts),
                when(not(provided(is_event, || Test::Rehearses)), effect),
                is_last.then_some(Step::Return(Answer::Unchanged)),
            ]
        };
        let block = arm.arm.has_code().then_some(Step::LoneBlock(arm));
        let action = match &arm.arm.action {
            Action::Change(change) => self.aiming(handler, arm, change),
            Action::Block(_) => stay(steps![block], is_event),
            Action::Finish(_) => stay(steps![Step::Finish { for_good: false }], is_event),
            Action::Done(_) => stay(steps![block, Step::MarkDone], true),
            Action::Pass { machines, .. } => stay(steps![Step::Pass(machines)], is_event),
            Action::Wait(_) => steps![Step::Tell(Note::Acts), Step::Return(Answer::Unspent)],
        };
        steps![Step::Tell(Note::Matched(arm.index)), action]
    }

    fn aiming(&self, handler: &Handler, arm: &'a PlannedArm, change: &'a Change) -> Steps<'a> {
        let aim = self.aim(&change.target);
        let resumed = match change.target.named {
            Named::Parent(parent) => Some(parent),
            _ => None,
        };
        let may_be_current = !matches!(aim, Aim::Leaf(leaf, _) if !arm.arm.reach.contains(leaf));
        let is_current = || provided(may_be_current, || self.is_current(aim));
        let attempt = |manner, on_refusal| {
            self.attempt(Attempt {
                arm: arm.arm.has_code().then_some(arm),
                status: match resumed {
                    Some(_) => Status::Recalled,
                    None if may_be_current => Status::KeptOnReEntry,
                    None => Status::Clear,
                },
                may_rehearse: handler.trigger.is_event(),
                ..Attempt::new(aim, manner, on_refusal)
            })
        };
        let leave_alone = |answer| {
            when(is_current(), steps![Step::Tell(Note::AlreadyCurrent(aim)), Step::Return(answer)])
        };
        let steps = match (handler.trigger, change.manner) {
            // Nothing is already current here, and no exit guard is asked.
            (Trigger::Finish, Manner::Force) => attempt(Manner::Force, OnRefusal::GoOn),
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
}
