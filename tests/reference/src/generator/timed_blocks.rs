//! Markers, windows and beats in `on tick`.

use super::Generator;
use super::arms::Place;
use crate::declaration::{Action, Arm, Lasts, Part, Pattern, StateId, Timer, Value};

impl Generator<'_> {
    pub(super) fn add_timed_blocks(&mut self) {
        if !self.words.at {
            return;
        }
        // The ends of a stay have rules of their own.
        let lasting = self.machine.states_where(|state| state.lasts.is_some());
        for _ in 0..self.random.between(1, 3) {
            let state = match self.any_of(&lasting) {
                Some(state) if self.random.percent(70) => Some(state),
                _ => self.parent().filter(|_| self.random.percent(50)),
            };
            let arm = self.timed_block(state);
            let position = self.random.between(0, self.machine.on_tick.len());
            self.machine.on_tick.insert(position, arm);
        }
        // On such a clock, a block may run after an earlier arm has changed the leaf.
        if self.random.percent(60) {
            let parent = self.parent().filter(|_| self.random.percent(60));
            let arm = self.timed_block(parent);
            self.machine.on_tick.push(arm);
        }
    }

    /// With no state, its pattern is `_`.
    fn timed_block(&mut self, state: Option<StateId>) -> Arm {
        let end = match state.and_then(|state| self.machine.states[state.0].lasts) {
            Some(Lasts::Fixed(end)) => end,
            _ => Value::Steady(self.die()),
        };
        let small = Value::Literal(self.random.between(1, 3) as u32);
        let timer = if self.sometimes(self.words.every, if state.is_some() { 25 } else { 60 }) {
            Timer::Every(self.random.pick(&[end, small]))
        } else if self.sometimes(self.words.timed, 25) {
            self.window(Place::TICK)
        } else {
            Timer::At(self.random.pick(&[Value::Literal(0), small, end, end]))
        };
        let pattern = state.map_or(Pattern::Wildcard, |state| self.pattern_of(state));
        let arm = Arm::unconditional(pattern, Action::Run(self.block(Place::TICK)));
        let condition = self.random.percent(25).then(|| self.condition(Place::TICK));
        Arm { timer: Some(timer), condition, ..arm }
    }

    pub(super) fn pattern_of(&self, state: StateId) -> Pattern {
        let is_parent = self.machine.states[state.0].is_parent;
        Pattern::AnyOf(vec![if is_parent { Part::Parent(state) } else { Part::Leaf(state) }])
    }

    /// `after` with a lone block and no condition is an error in `on tick`.
    pub(super) fn mend_endless_blocks(&mut self) {
        let mut arms = std::mem::take(&mut self.machine.on_tick);
        let untimed = arms.iter_mut().filter(|arm| arm.is_lone_block() && !arm.is_timed_block());
        for arm in untimed.filter(|arm| arm.condition.is_none()) {
            let Some(Timer::After(time)) = arm.timer else { continue };
            // A clock may stop at `u32::MAX`, so the rules let a marker there run again.
            if self.words.at && !matches!(time, Value::Literal(u32::MAX)) {
                arm.timer = Some(Timer::At(time));
            } else {
                arm.condition = Some(self.coin());
            }
        }
        self.machine.on_tick = arms;
    }
}
