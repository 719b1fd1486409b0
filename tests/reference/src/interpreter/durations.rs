//! `lasts`: drawing it, reaching it, and carrying what a step overshot.

use super::Interpreter;
use super::arms::Scope;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Lasts, StateId};
use crate::world::World;

/// An active state whose clock has reached its `lasts`.
#[derive(Clone, Copy)]
pub(super) struct Lasted {
    pub(super) state: StateId,
    pub(super) duration: u32,
    pub(super) over: u32,
    /// The latest advance of the clock took it there.
    pub(super) is_just_now: bool,
}

impl Interpreter<'_> {
    pub(super) fn duration(&self, state: StateId, world: &World) -> Option<u32> {
        Some(match self.machine.states[state.0].lasts? {
            Lasts::Fixed(time) => self.evaluate(time, Scope::default(), world),
            Lasts::Random { .. } => self.clocks[state.0].drawn.unwrap_or_else(|| {
                saw(Rule::DurationWithNoDraw);
                self.random_range(state, world).expect("it is random").1
            }),
        })
    }

    pub(super) fn draw_duration(&mut self, state: StateId, world: &World) {
        if let Some((first, last)) = self.random_range(state, world) {
            saw_if(first < last, Rule::DurationIsDrawn);
            self.clocks[state.0].drawn = Some(self.dice.draw_between(first, last));
        }
    }

    /// Its first value and its last.
    fn random_range(&self, state: StateId, world: &World) -> Option<(u32, u32)> {
        let Lasts::Random { start, end, includes_end } = self.machine.states[state.0].lasts? else {
            return None;
        };
        let read = |reading| self.read(reading, Scope::default(), world);
        let (first, end) = (read(start), read(end));
        let count = (end + u32::from(includes_end)).saturating_sub(first);
        saw_if(count == 0, Rule::RandomRangeIsEmpty);
        Some((first, first + count.max(1) - 1))
    }

    /// Outermost first.
    pub(super) fn what_has_lasted(&self, world: &World) -> Vec<Lasted> {
        let lasted = self.active_states().into_iter().filter_map(|state| {
            let duration = self.duration(state, world)?;
            let over = self.clocks[state.0].reading().checked_sub(duration)?;
            saw(match (self.machine.states[state.0].is_parent, self.is_timed_by_updates()) {
                (true, _) => Rule::ParentHasLasted,
                (false, true) => Rule::LeafHasLastedByUpdates,
                (false, false) => Rule::LeafHasLasted,
            });
            Some(Lasted { state, duration, over, is_just_now: over < self.stride })
        });
        lasted.collect()
    }

    pub(super) fn carry(&mut self, overshoot: u32, world: &World) {
        let mut entered = self.active_states();
        entered.retain(|state| self.clocks[state.0].time == 0);
        let durations = entered.iter().filter_map(|&state| self.duration(state, world));
        let Some(shortest) = durations.min().filter(|_| overshoot > 0) else { return };
        if self.turn.has_timed_out {
            return saw(Rule::AfterDoesNotCarry);
        }
        self.turn.carry = overshoot.min(shortest);
        saw(if self.is_timed_by_updates() { Rule::CarryByUpdates } else { Rule::Carry });
        saw_if(shortest < overshoot, Rule::CarryIsCapped);
        saw_if(self.turn.carry > 0 && entered.len() > 1, Rule::CarryReachesAParent);
        for state in entered {
            self.clocks[state.0].time = self.turn.carry.into();
            self.turn.restarted.push(state);
        }
    }
}
