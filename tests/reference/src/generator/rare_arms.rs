//! Arms that matter, but that chance alone would seldom write.

use super::Generator;
use super::arms::Place;
use crate::declaration::{
    Action, Arm, ExitRule, Manner, Part, Pattern, State, Target, Timer, Value,
};

impl Generator<'_> {
    pub(super) fn add_rare_arms(&mut self) {
        // A parent's clock differs from its leaf's only after a change inside it.
        if self.sometimes(self.words.parent_clocks, 70)
            && let Some(parent) = self.parent()
        {
            let arm = self.arm(Pattern::AnyOf(vec![Part::Parent(parent)]), Place::TICK);
            let action = Action::Run(self.block(Place::TICK));
            self.machine.on_tick.insert(0, Arm { action, ..arm });
        }
        // An inner machine is seldom active for long, so it needs a short way to be done.
        if self.sometimes(self.words.done && !self.is_outermost(), 70) {
            let arm = Arm::unconditional(Pattern::Wildcard, Action::Done(None));
            let condition = Some(Value::Die(self.random.below(100) as u32));
            let timer = Some(Timer::After(Value::Literal(self.random.between(1, 3) as u32)));
            match self.random.percent(60) {
                true => self.machine.on_tick.push(Arm { condition, timer, ..arm }),
                false => self.machine.on_finish.insert(0, Arm { condition, ..arm }),
            }
        }
        if self.sparsely(45) {
            self.add_arm_into_its_own_pattern();
        }
        if self.sparsely(70) {
            self.add_arms_through_a_locked_leaf();
        }
    }

    /// A way into a `can_exit(never)` leaf, and a way out that asks that guard.
    fn add_arms_through_a_locked_leaf(&mut self) {
        let is_locked = |state: &State| {
            !state.is_parent && matches!(state.hooks.can_exit, Some(ExitRule::Never))
        };
        let Some(locked) = self.any_of(&self.machine.states_where(is_locked)) else { return };
        let way_out = self.plain_arm(Pattern::AnyOf(vec![Part::Leaf(locked)]));
        let aim = self.aim_at(Target::Leaf(locked), &Pattern::Wildcard);
        let way_in = Arm::unconditional(Pattern::Wildcard, Action::Go(Manner::Cancel, aim, None));
        for arm in [way_in, way_out] {
            let condition = Some(Value::Die(self.random.below(100) as u32));
            self.machine.on_tick.insert(0, Arm { condition, ..arm });
        }
    }

    /// Only where the rules say what a panic leaves behind: when data is out, and neither a tick
    /// nor a host is cut short by it.
    pub(super) fn let_blocks_trip(&self, arms: &mut [Arm]) {
        // The sparse machines are for following routes, and a panic is none.
        if !self.is_outermost() || self.family.is_sparse {
            return;
        }
        for Arm { pattern, action, .. } in arms {
            if let Action::Go(_, _, Some(block)) = action {
                let mut leaves = self
                    .machine
                    .states_where(|state| !state.is_parent && !state.has_data)
                    .into_iter();
                block.may_trip = !leaves.any(|leaf| self.machine.covers(pattern, leaf));
            }
        }
    }

    /// `strict` has two errors for these. An arm for the same leaf follows, which may be shut out.
    fn add_arm_into_its_own_pattern(&mut self) {
        let (leaf, other) = (self.leaf(), self.leaf());
        let mut parts = vec![Part::Leaf(leaf)];
        parts.extend((other != leaf && self.random.percent(40)).then_some(Part::Leaf(other)));
        let pattern = Pattern::AnyOf(parts);
        let aim = self.aim_at(Target::Leaf(leaf), &pattern);
        let block = self.random.percent(50).then(|| self.block(Place::TICK));
        let arm = Arm::unconditional(pattern, Action::Go(Manner::Set, aim, block));
        let later = self.arm(Pattern::AnyOf(vec![Part::Leaf(leaf)]), Place::TICK);
        self.machine.on_tick.extend([arm, later]);
    }
}
