//! The defaults of parents.

use super::Generator;
use crate::declaration::{Kind, StateId, Target};

impl Generator<'_> {
    /// Comes before the other multis, since it makes catch-alls, and so that they can hold its own.
    pub(super) fn add_parents_defaults(&mut self) {
        let mut planned = Vec::new();
        // From the inside outward, so that one parent can be another's default.
        for parent in self.machine.states_where(|state| state.is_parent).into_iter().rev() {
            if self.sometimes(self.words.parent_defaults, if self.is_big() { 15 } else { 65 })
                && let Some(leaf) = self.any_of(&self.leaves_without_data_in(parent))
            {
                let wants_multi = self.random.percent(35);
                if wants_multi {
                    self.make_catch_all(leaf);
                }
                planned.push((parent, leaf, wants_multi));
            }
        }
        for (parent, leaf, wants_multi) in planned {
            let mut inside = self.machine.parent_targets();
            inside.retain(|&target| {
                matches!(target, Target::Parent(other) if self.machine.chain(other).contains(&parent))
            });
            let default = match self.any_of(&inside) {
                _ if wants_multi => self.multi_that_falls_back_on(leaf, parent),
                Some(other) if self.random.percent(60) => other,
                _ => Target::Leaf(leaf),
            };
            assert!(self.machine.lies_inside(default, parent));
            self.machine.states[parent.0].default = Some(default);
        }
    }

    fn leaves_without_data_in(&self, parent: StateId) -> Vec<StateId> {
        let mut leaves = self.machine.leaves_in(parent);
        leaves.retain(|leaf| !self.machine.states[leaf.0].has_data);
        leaves
    }

    fn make_catch_all(&mut self, leaf: StateId) {
        for id in self.machine.chain(leaf) {
            let state = &mut self.machine.states[id.0];
            (state.hooks.can_enter, state.hooks.once, state.cooldown) = (None, false, None);
        }
    }

    fn multi_that_falls_back_on(&mut self, catch_all: StateId, parent: StateId) -> Target {
        let others =
            self.leaves_without_data_in(parent).into_iter().filter(|&one| one != catch_all);
        let mut members: Vec<_> = others.map(Target::Leaf).take(3).collect();
        if self.sometimes(self.words.sequence, 40) {
            members.insert(0, Target::Leaf(catch_all));
            return Target::Multi(self.add_multi(Kind::Sequence, false, members));
        }
        members.retain(|&member| !self.ends_in_catch_all(member));
        members.push(Target::Leaf(catch_all));
        let auto = self.random.percent(50);
        Target::Multi(self.add_multi(Kind::Ordered, auto, members))
    }
}
