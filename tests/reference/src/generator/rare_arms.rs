//! Arms that matter, but that chance alone would seldom write.

use super::Generator;
use super::arms::Place;
use crate::declaration::{
    Action, Aim, Arm, ExitRule, Kind, Manner, Part, Pattern, Signature, State, Supply, Target,
    Timer, Update, Value,
};

impl Generator<'_> {
    pub(super) fn add_rare_arms(&mut self) {
        // A parent's clock differs from its leaf's only after a change inside it.
        if self.sometimes(self.words.parent_clocks, 70)
            && let Some(parent) = self.parent()
        {
            let arm =
                self.arm(self.pattern_of(parent), Place { takes_only_blocks: true, ..Place::TICK });
            self.machine.on_tick.insert(0, arm);
        }
        // An inner machine is seldom active for long, so it needs a short way to be done.
        if self.sometimes(self.words.done && !self.is_outermost(), 70) {
            let arm = Arm::unconditional(Pattern::Wildcard, Action::Done(None));
            let condition = Some(self.coin());
            let timer = Some(Timer::After(Value::Literal(self.random.between(1, 3) as u32)));
            match self.random.percent(60) {
                true => self.machine.on_tick.push(Arm { condition, timer, ..arm }),
                false => self.machine.on_finish.insert(0, Arm { condition, ..arm }),
            }
        }
        if self.sometimes(self.words.sequence, 40) {
            self.add_arm_that_resumes_a_sequence();
        }
        if self.sometimes(self.words.data, 75) {
            self.add_arms_through_data();
        }
        if self.sometimes(self.words.sequence && !self.is_outermost(), 70) {
            self.add_arm_into_a_sequence();
        }
        if self.sometimes(self.words.timed && self.words.after, 50) {
            self.add_timeout_between_durations();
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
            let condition = Some(self.coin());
            self.machine.on_tick.insert(0, Arm { condition, ..arm });
        }
    }

    /// Only an arm can enter a leaf with data, so chance alone may leave them all unused.
    fn add_arms_through_data(&mut self) {
        let mut leaves = self.machine.data_leaves();
        self.random.shuffle(&mut leaves);
        // A host is the better choice, since its data may be a context.
        leaves.sort_by_key(|&leaf| self.machine.run_by(leaf).is_empty());
        let (Some(&first), Some(&last)) = (leaves.first(), leaves.last()) else { return };
        let way_in = Action::Go(Manner::Cancel, Aim::WithData(first, Supply::Fresh), None);
        let block = Some(self.block(Place { has_parcel: true, ..Place::EVENT }));
        let onward = Action::Go(Manner::Force, Aim::WithData(last, Supply::Moved), block);
        let arms = [
            Arm { binds: true, ..Arm::unconditional(self.pattern_of(first), onward) },
            Arm::unconditional(Pattern::Wildcard, way_in),
        ];
        // With conditions, they leave the later arms something to match.
        let arms = arms.map(|arm| Arm { condition: Some(self.coin()), ..arm });
        let events = self.machine.events.iter_mut();
        if let Some(event) = events.min_by_key(|event| (event.buffer.is_some(), event.name)) {
            event.arms.splice(0..0, arms);
        }
    }

    /// Code asks nothing of an inner machine, so only arms can start its sequences. If `update`
    /// finishes a step, the host can stop the machine between two.
    fn add_arm_into_a_sequence(&mut self) {
        let sequences = Vec::from_iter(self.multis_where(|multi| multi.kind == Kind::Sequence));
        let Some(sequence) = self.any_of(&sequences) else { return };
        for candidate in self.machine.candidates(sequence) {
            let state = &mut self.machine.states[candidate.leaf.0];
            if !state.is_unit {
                state.hooks.update = Some((Update::ReturnsFlow, Signature::Plain));
            }
        }
        let pattern = self.pattern();
        let arm =
            Arm::unconditional(pattern, Action::Go(Manner::Cancel, Aim::Target(sequence), None));
        let condition = Some(self.coin());
        self.machine.on_tick.insert(0, Arm { condition, ..arm });
    }

    /// `resume` has rules for a step that had finished.
    fn add_arm_that_resumes_a_sequence(&mut self) {
        let mut parents = self.machine.states_where(|state| state.is_parent);
        parents.retain(|&parent| {
            self.is_free_of_data(parent)
                && self.machine.leaves_in(parent).into_iter().any(|leaf| self.is_a_step(leaf))
        });
        let Some(parent) = self.any_of(&parents) else { return };
        let manner = self.random.pick(&[Manner::Set, Manner::Cancel, Manner::Force]);
        let mut leaves = self.machine.leaves();
        self.random.shuffle(&mut leaves);
        let pattern = Pattern::AnyOf(leaves.into_iter().take(3).map(Part::Leaf).collect());
        let arm = Arm::unconditional(pattern, Action::Go(manner, Aim::Resume(parent), None));
        let condition = Some(self.coin());
        self.machine.on_tick.push(Arm { condition, ..arm });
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
