//! Blocks that panic now and then.

use super::Generator;
use crate::declaration::{Action, Arm, Inner, Pattern, Timer};

impl Generator<'_> {
    /// Only where the rules say what a panic leaves behind: when data is out, and neither a tick
    /// nor a host is cut short by it.
    pub(super) fn let_blocks_trip(&mut self) {
        // The sparse machines are for following routes, and a panic is none.
        if !self.is_outermost()
            || self.family.is_sparse
            || self.counts_through_changes()
            || self.would_strand_a_machine()
        {
            return;
        }
        let without_data = self.machine.states_where(|state| !state.is_parent && !state.has_data);
        let mut events = std::mem::take(&mut self.machine.events);
        let mut on_other = std::mem::take(&mut self.machine.on_other);
        let unbuffered = events.iter_mut().filter(|event| event.buffer.is_none());
        for arm in unbuffered.flat_map(|event| &mut event.arms).chain(&mut on_other) {
            if let Action::Go(_, _, Some(block)) = &mut arm.action {
                block.may_trip =
                    !without_data.iter().any(|&leaf| self.machine.covers(&arm.pattern, leaf));
            }
        }
        (self.machine.events, self.machine.on_other) = (events, on_other);
    }

    /// The rules do not say what a panic does to the machine's own clock, or to a scale's remainder.
    fn counts_through_changes(&self) -> bool {
        let is_beat = |arm: &Arm| {
            arm.pattern == Pattern::Wildcard && matches!(arm.timer, Some(Timer::Every(_)))
        };
        self.machine.time_scale.is_some() || self.machine.on_tick.iter().any(is_beat)
    }

    /// Nor what it does to machines that it leaves running, or that the default would run.
    fn would_strand_a_machine(&self) -> bool {
        let at_default = self.machine.states_at(self.machine.default);
        let is_stranded = |inner: &Inner| {
            self.machine.states[inner.host.0].is_parent || at_default.contains(&inner.host)
        };
        self.machine.inner.iter().any(is_stranded)
    }
}
