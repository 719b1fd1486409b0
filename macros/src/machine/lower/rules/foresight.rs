//! `due_in`: a tick that only asks, and notes when it would have something to do.

use super::Rules;
use super::hosts::machines;
use crate::machine::ast::{Manner, Restart, TimerKind};
use crate::machine::lower::handlers::{Handler, PlannedArm};
use crate::machine::lower::logic::{
    all, answer, any, by_state, either, not, provided, steps, when,
};
use crate::machine::lower::steps::{
    Aim, Answer, HandlerIndex, Mark, Routine, Sight, Step, Steps, Subject, Test,
};
use crate::machine::model::{Action, Change, Named, Trigger};

fn see(sight: Sight) -> Step {
    Step::Foresee(sight)
}

impl<'a> Rules<'a> {
    pub(super) fn due(&self) -> Steps<'a> {
        let is_behind = provided(self.has(Mark::Behind), || Test::IsSet(Mark::Behind));
        let cooldowns = self.storage.cooling.iter().map(|state| see(Sight::Cooldown(state)));
        steps![
            when(is_behind, Step::Return(Answer::AlwaysDue)),
            self.machine.time_scale.as_ref().map(|_| see(Sight::Freeze)),
            see(Sight::Begin),
            cooldowns.collect::<Steps>(),
            when(not(self.is_done()), self.foresee_steps()),
            Step::Return(Answer::Due),
        ]
    }

    /// In the order of a tick, up to the first thing that happens now. What comes after that would be
    /// asked in a state that no tick asks it in.
    fn foresee_steps(&self) -> Steps<'a> {
        let lasts = by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let own = state.traits.lasts.as_ref().map(|_| {
                steps![
                    Step::ReadDuration(state),
                    when(Test::WillHaveLasted(state), self.changes_now())
                ]
            });
            steps![own, inner]
        });
        let arms = self.handler_of(|trigger| matches!(trigger, Trigger::Tick));
        let kept = (0..self.handlers.len()).filter(|&index| self.handlers[index].slot.is_some());
        let kept = kept.map(|event| Step::IfKept(event, self.foresee_and_settle(event)));
        let watchers = self.storage.watchers.iter().map(|&multi| {
            let aim = Aim::Multi(multi, &self.machine.multis[multi].name);
            let moves = all([Test::Holds(self.call(Routine::Watch(multi))), not(Test::Stays)]);
            (
                multi,
                steps![Step::OpenSearch(aim, Some(Manner::Reset)), when(moves, self.changes_now())],
            )
        });
        let watchers: Vec<_> = watchers.collect();
        steps![
            self.machine.figures_may_read_inner_time().then_some(see(Sight::Work)),
            when(Test::Finished, self.changes_now()),
            lasts,
            arms.map(|arms| self.foresee_and_settle(arms)),
            self.has_slots().then_some(see(Sight::Expiry)),
            kept.collect::<Steps>(),
            (!watchers.is_empty()).then(|| Step::ByWatcher(watchers, Vec::new())),
            self.foresee_updates(),
            self.foresee_hearing(),
            when(self.may_move_inner(), see(Sight::MovesInner)),
            arms.filter(|&arms| self.handlers[arms].arms.iter().any(|arm| arm.arm.timer.is_some()))
                .map(|arms| Step::While(Test::HasNextRound, self.foresee_and_settle(arms))),
        ]
    }

    fn changes_now(&self) -> Steps<'a> {
        steps![see(Sight::Change), Step::Return(Answer::Due)]
    }

    fn works_now(&self) -> Steps<'a> {
        steps![see(Sight::Work), Step::Return(Answer::Due)]
    }

    fn foresee_and_settle(&self, handler: HandlerIndex) -> Steps<'a> {
        when(Test::Holds(self.call(Routine::Foresee(handler))), Step::Return(Answer::Due))
    }

    fn foresee_updates(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let own =
                when(provided(!state.ty.is_unit, || Test::HasUpdate(state)), self.works_now());
            let machines = any(machines(state).map(|(inner, _)| Test::InnerIsDue(inner)));
            steps![own, when(machines, Step::Return(Answer::Due)), inner]
        })
    }

    /// News that waits is heard in any call. A result cannot be lent to a condition, so its arms are not tried.
    fn foresee_hearing(&self) -> Steps<'a> {
        let news = self.all_news().flat_map(|(handler, news)| {
            let heard = if news.payload.parts.is_empty() {
                self.foresee_and_settle(handler)
            } else {
                self.works_now()
            };
            when(self.news_waits(handler, news), heard)
        });
        let hosts = self.machine.states.iter().map(|host| self.host_is_due_to_finish(host));
        steps![news.collect::<Steps>(), when(any(hosts), self.changes_now())]
    }

    /// Whether a tick can act on an inner machine before it has had that tick's time.
    fn may_move_inner(&self) -> Test<'a> {
        let mut arms = self
            .machine
            .arms()
            .filter(|(trigger, _)| matches!(trigger, Trigger::Tick | Trigger::Finish));
        let passes = arms.any(|(_, arm)| arm.action.deliveries().next().is_some());
        let each = self.storage.inner.iter().enumerate().map(|(inner, &(host, run))| {
            let pauses = provided(matches!(run.restart, Restart::Pause(_)), || {
                Test::In(Subject::Current, host)
            });
            any([Test::InnerMayCool(inner), pauses])
        });
        any(each.chain([Test::Always(passes)]))
    }

    /// Answers whether one of the arms would act.
    pub(super) fn foresee(&self, handler: &'a Handler) -> Steps<'a> {
        let with_steps = |arm: &'a PlannedArm| (arm, self.foresee_arm(handler, arm));
        match handler.trigger {
            Trigger::Tick => {
                let may_shut = |arm: &PlannedArm| arm.arm.change().is_some();
                let arms = handler.arms.iter().enumerate().flat_map(|(index, arm)| {
                    let is_shut =
                        !arm.arm.is_timed_block() && handler.arms[..index].iter().any(may_shut);
                    let is_round = if arm.arm.timer.is_some() {
                        Test::Always(true)
                    } else {
                        Test::IsFirstRound
                    };
                    when(
                        all([not(provided(is_shut, || Test::IsShut)), is_round]),
                        Step::Arms(vec![with_steps(arm)]),
                    )
                });
                steps![arms.collect::<Steps>(), answer(false)]
            }
            // News that no arm refuses is used up, and must be so now: later, a condition may differ.
            Trigger::News(_) => {
                steps![
                    Step::Arms(handler.arms.iter().map(with_steps).collect()),
                    see(Sight::Work),
                    answer(true)
                ]
            }
            _ => steps![Step::Arms(handler.arms.iter().map(with_steps).collect()), answer(false)],
        }
    }

    fn foresee_arm(&self, handler: &Handler, arm: &'a PlannedArm) -> Steps<'a> {
        match &arm.arm.action {
            Action::Change(change) => self.foresee_change(handler, arm, change),
            Action::Finish(..) | Action::Done { .. } => steps![see(Sight::Change), answer(true)],
            Action::Block(_) | Action::Pass { .. } => steps![see(Sight::Work), answer(true)],
            Action::Wait(_) => steps![answer(false)],
        }
    }

    fn foresee_change(&self, handler: &Handler, arm: &PlannedArm, change: &'a Change) -> Steps<'a> {
        let (aim, manner) = (self.aim(&change.target), change.manner);
        let resumed = match change.target.named {
            Named::Parent(parent) => Some(Step::RecallHistory(parent)),
            _ => None,
        };
        let may_be_current = !matches!(aim, Aim::Leaf(leaf, _) if !arm.arm.reach.contains(leaf));
        let is_current = || provided(may_be_current, || self.is_current(aim));
        let attempt = || self.if_allowed(aim, manner, steps![see(Sight::Change), answer(true)]);
        let shut = see(Sight::Shut { has_window: arm.arm.timer(TimerKind::During).is_some() });
        let steps = match (handler.trigger, manner) {
            (Trigger::Tick, Manner::Reset) => steps![attempt(), when(is_current(), shut)],
            (Trigger::Tick, _) => either(is_current(), shut, attempt()),
            (Trigger::News(_), Manner::Set) => {
                when(not(is_current()), steps![attempt(), answer(false)])
            }
            (Trigger::News(_), _) => steps![attempt(), answer(false)],
            (_, Manner::Set) => when(not(is_current()), attempt()),
            _ => attempt(),
        };
        steps![resumed, steps]
    }
}
