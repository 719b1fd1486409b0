//! Clocks, timers and cooldowns.

use std::ops::{Bound, RangeBounds};

use super::Interpreter;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Part, Pattern, StateId, Timer};
use crate::record::Timing;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn is_timed_by_updates(&self) -> bool {
        self.machine.timed.is_some_and(|timed| timed.by_updates)
    }

    pub(super) fn advance_time(&mut self) {
        for state in self.active_states() {
            self.clocks[state.0] = self.clocks[state.0].saturating_add(self.step);
        }
        self.count_cooldowns_down(self.step);
    }

    pub(super) fn count_cooldowns_down(&mut self, step: u32) {
        for time in &mut self.cooldowns {
            *time = time.saturating_sub(step);
        }
    }

    pub(super) fn timing(&self) -> Timing {
        Timing { elapsed: self.clocks[self.current().leaf.0], step: self.step }
    }

    pub(super) fn finish_what_has_lasted(&mut self, world: &World) {
        for state in self.active_states() {
            if let Some(time) = self.machine.states[state.0].lasts
                && self.clocks[state.0] >= self.read(time, world)
            {
                let is_parent = self.machine.states[state.0].is_parent;
                saw_if(is_parent, Rule::ParentHasLasted);
                saw_if(!is_parent && self.is_timed_by_updates(), Rule::LeafHasLastedByUpdates);
                saw_if(!is_parent && !self.is_timed_by_updates(), Rule::LeafHasLasted);
                self.finish(state);
            }
        }
    }

    pub(super) fn holds(
        &self,
        timer: Timer,
        pattern: &Pattern,
        amount: Option<u32>,
        world: &World,
    ) -> bool {
        let leaf = self.current().leaf;
        let owner = match pattern {
            Pattern::AnyOf(parts) if let [Part::Parent(parent)] = parts[..] => parent,
            _ => leaf,
        };
        let value = |value| self.evaluate(value, amount, world);
        let clock = self.clocks[owner.0];
        let (holds, rule_of_parents) = match timer {
            Timer::After(time) => (clock >= value(time), Rule::ParentAfter),
            Timer::During(start, end) => {
                let start = start.map(value).map_or(Bound::Unbounded, Bound::Included);
                let holds = (start, end.map(value)).contains(&clock);
                saw(if holds { Rule::InsideAWindow } else { Rule::OutsideAWindow });
                (holds, Rule::ParentDuring)
            }
            Timer::Every(period) => {
                (self.step_covers_a_multiple(owner, value(period)), Rule::ParentEvery)
            }
        };
        saw_if(holds && clock != self.clocks[leaf.0], rule_of_parents);
        holds
    }

    fn step_covers_a_multiple(&self, state: StateId, period: u32) -> bool {
        let before = self.clocks_before_tick[state.0];
        let (before, after) = (u64::from(before), u64::from(before.saturating_add(self.step)));
        let (covered, rule) = match self.is_timed_by_updates() {
            true => (before..after, Rule::EveryByUpdates),
            false => (before + 1..after + 1, Rule::Every),
        };
        let first = covered.start.max(1).checked_next_multiple_of(period.into());
        let holds = first.is_some_and(|multiple| covered.contains(&multiple));
        saw_if(period == 0, Rule::EveryZero);
        saw_if(holds, rule);
        holds
    }
}
