//! How long states last.

use super::Generator;
use crate::declaration::{Action, Arm, Lasts, Manner, Reading, StateId, Target, Timer, Value};

impl Generator<'_> {
    pub(super) fn add_durations(&mut self) {
        for id in self.machine.state_ids() {
            // A sequence gets past its first step only if that finishes.
            let chance = if self.is_a_step(id) { 65 } else { 40 };
            if self.sometimes(self.words.timed && self.may_last(id), chance) && !self.sparsely(60) {
                self.machine.states[id.0].lasts = Some(self.lasts(id));
            }
        }
    }

    /// A timeout does not carry, which shows only between two states that last.
    pub(super) fn add_timeout_between_durations(&mut self) {
        let lasting = self.machine.states_where(|state| !state.is_parent && state.lasts.is_some());
        let (Some(from), Some(to)) = (self.any_of(&lasting), self.any_of(&lasting)) else { return };
        let pattern = self.pattern_of(from);
        let action = Action::Go(Manner::Reset, self.aim_at(Target::Leaf(to), &pattern), None);
        let (timer, condition) = (Some(Timer::After(Value::Literal(2))), Some(self.coin()));
        self.machine.on_tick.push(Arm { timer, condition, ..Arm::unconditional(pattern, action) });
    }

    /// A parent may not lead to a default that would leave it active and finished.
    fn may_last(&self, state: StateId) -> bool {
        let (default, _) = self.machine.default_outside(state);
        let is_in_default = |&leaf: &StateId| self.machine.has_leaf(default, leaf);
        !self.machine.states[state.0].is_parent
            || matches!(default, Target::Parent(parent) if self.machine.chain(state).contains(&parent))
            || !self.machine.leaves_in(state).iter().any(is_in_default)
    }

    fn lasts(&mut self, state: StateId) -> Lasts {
        if !self.sometimes(self.words.random_lasts, 35) {
            return Lasts::Fixed(self.reading(&[0, 1, 2, 3, 4, 6]).value.steadied());
        }
        // Where a machine may stand with no draw, the rules leave open when the range is read.
        let targets = [self.machine.default, self.machine.initial_target()];
        let may_log = !targets.iter().any(|&at| self.machine.states_at(at).contains(&state))
            && self.random.percent(75);
        let mut end_among = |literals| {
            let end = self.reading(literals);
            if may_log { end } else { Reading { value: end.value.steadied(), ..end } }
        };
        let (start, end) = (end_among(&[0, 1, 2]), end_among(&[3, 4, 7]));
        Lasts::Random { start, end, includes_end: self.random.percent(50) }
    }
}
