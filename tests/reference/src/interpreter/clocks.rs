//! Clocks and cooldowns, and how time advances them.

use super::Interpreter;
use crate::declaration::StateId;
use crate::record::Timing;

/// What a state knows of its present stay.
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    /// Goes on past `u32::MAX`, for the sake of `every`.
    pub(super) time: u64,
    /// The lowest value that the next step 2 will not have seen.
    pub(super) unseen: u32,
    /// What that was for the present step 2.
    pub(super) unseen_before: u32,
    /// The draw of its `lasts(random ..)`.
    pub(super) drawn: Option<u32>,
}

impl Clock {
    pub(super) fn reading(self) -> u32 {
        self.time.try_into().unwrap_or(u32::MAX)
    }
}

impl Interpreter<'_> {
    pub(super) fn is_timed_by_updates(&self) -> bool {
        self.machine.timed.is_some_and(|timed| timed.by_updates)
    }

    pub(super) fn reset_time(&mut self) {
        self.clocks.fill(Clock::default());
        (self.age, self.stride, self.remainder) = (0, 0, 0);
    }

    pub(super) fn restart_clock(&mut self, state: StateId) {
        self.clocks[state.0] = Clock::default();
        self.turn.restarted.push(state);
    }

    pub(super) fn advance_time(&mut self) {
        self.advance_clocks();
        self.count_cooldowns_down(self.turn.step);
    }

    pub(super) fn advance_clocks(&mut self) {
        let step = self.turn.step;
        for state in self.active_states() {
            self.clocks[state.0].time += u64::from(step);
        }
        self.age += u64::from(step);
        self.stride = step;
    }

    pub(super) fn mark_clocks_seen(&mut self) {
        for state in self.active_states() {
            let clock = &mut self.clocks[state.0];
            (clock.unseen_before, clock.unseen) = (clock.unseen, clock.reading().saturating_add(1));
        }
    }

    pub(super) fn count_cooldowns_down(&mut self, step: u32) {
        for time in &mut self.cooldowns {
            *time = time.saturating_sub(step);
        }
    }

    pub(super) fn timing(&self) -> Timing {
        Timing { elapsed: self.clocks[self.current().leaf.0].reading(), step: self.turn.step }
    }
}
