//! The timers of arms, and the spans that timed blocks go by.

use std::ops::{Bound, Range};

use super::Interpreter;
use super::arms::Scope;
use super::durations::Lasted;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Arm, Part, Pattern, StateId, Timer};
use crate::world::World;

/// Some values of a clock.
type Span = Range<u64>;

const NOTHING: Span = 0..0;

/// When timed blocks are run, which decides their spans.
#[derive(Clone, Copy)]
pub(super) enum Moment<'a> {
    /// In plain time, for the step that the clocks have just taken.
    AfterTheAdvance,
    /// In plain time, for a carry.
    HeadStart,
    /// By updates, for the step that the clocks are about to take.
    BeforeTheUpdate,
    /// The same, on the clocks that have restarted since news was heard.
    AfterHearing,
    /// By updates, for the very end of these stays.
    End(&'a [Lasted]),
}

impl Interpreter<'_> {
    pub(super) fn run_timed_blocks(&mut self, moment: Moment<'_>, world: &mut World) {
        for arm in self.machine.on_tick.iter().filter(|arm| arm.is_timed_block()) {
            self.run_timed_block(arm, moment, world);
        }
    }

    pub(super) fn run_timed_block(&mut self, arm: &Arm, moment: Moment<'_>, world: &mut World) {
        if !self.machine.covers(&arm.pattern, self.current().leaf) {
            return;
        }
        let (timer, owner) = (arm.timer.expect("the block is timed"), self.owner_of_clock(arm));
        let span = match moment {
            Moment::End(_) if matches!(timer, Timer::During(..)) => NOTHING,
            _ => self.span(owner, moment, world),
        };
        let scope = Scope::default();
        if self.meets(timer, &span, scope, world)
            && let Some(scope) = self.test_condition(arm, scope, world)
        {
            self.note_timed_block(timer, owner, moment, &span);
            self.note_use(arm);
            self.act(arm, scope, world);
        }
    }

    /// For any arm but a timed block.
    pub(super) fn timer_holds(&self, arm: &Arm, scope: Scope, world: &World) -> bool {
        let Some(timer) = arm.timer else { return true };
        let owner = self.owner_of_clock(arm);
        let clock = self.clocks[owner.unwrap_or(self.current().leaf).0];
        let now = u64::from(clock.reading());
        let meets = |span| self.meets(timer, &span, scope, world);
        let (holds, rule_of_parents) = match timer {
            Timer::After(_) => (meets(now..now + 1), Rule::ParentAfter),
            Timer::During(..) => {
                let is_inside = meets(now..now + 1);
                let has_jumped =
                    !is_inside && scope.is_tick && meets(clock.unseen_before.into()..now + 1);
                saw(if is_inside { Rule::InsideAWindow } else { Rule::OutsideAWindow });
                saw_if(has_jumped, Rule::StepJumpsOverAWindow);
                (is_inside || has_jumped, Rule::ParentDuring)
            }
            Timer::Every(_) => (meets(self.span_of_step(owner)), Rule::ParentEvery),
            Timer::At(_) => unreachable!("only a timed block has a marker"),
        };
        saw_if(holds && clock.reading() != self.timing().elapsed, rule_of_parents);
        holds
    }

    /// `None` for the machine's own.
    fn owner_of_clock(&self, arm: &Arm) -> Option<StateId> {
        match (&arm.pattern, arm.timer) {
            (Pattern::Wildcard, Some(Timer::Every(_))) => None,
            (pattern, _) if let [Part::Parent(parent)] = *pattern.parts() => Some(parent),
            _ => Some(self.current().leaf),
        }
    }

    /// Whether the timer holds for some value in the span.
    fn meets(&self, timer: Timer, span: &Span, scope: Scope, world: &World) -> bool {
        let value = |value| u64::from(self.evaluate(value, scope, world));
        let overlaps = |start: u64, end: u64| start.max(span.start) < end.min(span.end);
        match timer {
            Timer::After(time) => overlaps(value(time), u64::MAX),
            Timer::At(time) => span.contains(&value(time)),
            Timer::During(start, end) => {
                let end = match end.map(value) {
                    Bound::Excluded(end) => end,
                    Bound::Included(last) => last + 1,
                    Bound::Unbounded => u64::MAX,
                };
                overlaps(start.map_or(0, value), end)
            }
            Timer::Every(period) => {
                let first = span.start.max(1).checked_next_multiple_of(value(period));
                let holds = first.is_some_and(|multiple| span.contains(&multiple));
                saw_if(value(period) == 0, Rule::EveryZero);
                saw_if(holds && span.start > u32::MAX.into(), Rule::BeatPastTheEndOfAClock);
                saw_if(holds && self.is_timed_by_updates(), Rule::EveryByUpdates);
                saw_if(holds && !self.is_timed_by_updates(), Rule::Every);
                holds
            }
        }
    }

    fn span(&self, owner: Option<StateId>, moment: Moment<'_>, world: &World) -> Span {
        let is_restarted = owner.is_some_and(|state| self.turn.restarted.contains(&state));
        let duration = owner.and_then(|state| self.duration(state, world)).map(u64::from);
        let Span { start, end } = self.span_of_step(owner);
        match moment {
            Moment::AfterTheAdvance if is_restarted => NOTHING,
            Moment::AfterTheAdvance => start..duration.map_or(end, |last| end.min(last + 1)),
            Moment::HeadStart if is_restarted => 0..u64::from(self.turn.carry) + 1,
            Moment::HeadStart => NOTHING,
            Moment::AfterHearing if !is_restarted => NOTHING,
            Moment::BeforeTheUpdate | Moment::AfterHearing => {
                let first = if is_restarted { 0 } else { start };
                // Such a stay is over before it has begun, so no later tick will cross its end.
                if first == 0 && 0 < end && duration == Some(start) {
                    return 0..start + 1;
                }
                first..duration.map_or(end, |duration| end.min(duration))
            }
            Moment::End(lasted) => {
                let ended = lasted.iter().find(|lasted| {
                    Some(lasted.state) == owner
                        && (lasted.is_just_now || (lasted.duration, lasted.over) == (0, 0))
                });
                ended.map_or(NOTHING, |ended| ended.duration.into()..u64::from(ended.duration) + 1)
            }
        }
    }

    /// Whatever the state's `lasts` is.
    fn span_of_step(&self, owner: Option<StateId>) -> Span {
        let now = owner.map_or(self.age, |state| self.clocks[state.0].time);
        let step = u64::from(self.turn.step);
        match now.saturating_sub(step) {
            _ if self.is_timed_by_updates() => now..now + step,
            _ if step == 0 => NOTHING,
            0 => 0..now + 1,
            before => before + 1..now + 1,
        }
    }

    fn note_timed_block(
        &self,
        timer: Timer,
        owner: Option<StateId>,
        moment: Moment<'_>,
        span: &Span,
    ) {
        let is_on_a_parent = owner.is_some_and(|state| state != self.current().leaf);
        saw(match timer {
            Timer::At(_) if is_on_a_parent => Rule::ParentMarker,
            Timer::At(_) if self.is_timed_by_updates() => Rule::MarkerByUpdates,
            Timer::At(_) => Rule::Marker,
            Timer::Every(_) if owner.is_none() => Rule::BeatOfTheMachine,
            Timer::Every(_) => Rule::BeatOfAState,
            _ => Rule::WindowBlock,
        });
        let has_changed = self.turn.change.is_some();
        match moment {
            Moment::AfterTheAdvance => saw_if(has_changed, Rule::TimedBlockOutlivesAChange),
            Moment::HeadStart => saw(Rule::TimedBlockInAHeadStart),
            Moment::BeforeTheUpdate => {
                saw_if(has_changed && span.start == 0, Rule::TimedBlockSeesFrameZero);
                saw_if(self.turn.carry > 0 && span.start == 0, Rule::TimedBlockCoversACarry);
            }
            Moment::AfterHearing => saw(Rule::TimedBlockAfterHearing),
            Moment::End(_) => saw(Rule::TimedBlockAtTheEnd),
        }
    }
}
