//! Multis, and the choice of targets, within the rules about catch-alls.

use super::Generator;
use crate::declaration::{Multi, MultiId, StateId, Target};

impl Generator {
    pub(super) fn add_multis(&mut self) {
        let count = if self.is_big() { 8 } else { self.random.pick(&[0, 1, 2, 3, 4, 5, 6]) };
        for number in 1..=count {
            // Leaves are drawn with repeats, so a long multi takes many more draws than leaves.
            let is_long = self.is_big() && number == count;
            let draws = if is_long { 200 } else { self.random.between(1, 6) };
            self.add_multi(draws);
        }
    }

    fn add_multi(&mut self, draws: usize) {
        // Drawn before the multi exists, so that multis cannot contain each other.
        let mut drawn: Vec<_> = (0..draws).map(|_| self.target(30)).collect();
        drawn.sort_by_key(|&member| self.ends_in_catch_all(member));

        let id = MultiId(self.machine.multis.len());
        self.machine.multis.push(Multi { auto: self.random.percent(55), members: Vec::new() });
        for member in drawn {
            if !self.machine.multis[id.0].members.contains(&member) {
                self.machine.multis[id.0].members.push(member);
                if self.has_early_catch_all(id) {
                    self.machine.multis[id.0].members.pop();
                }
            }
        }
    }

    pub(super) fn multi(&mut self) -> Option<MultiId> {
        let count = self.machine.multis.len();
        (count > 0).then(|| MultiId(self.random.below(count)))
    }

    pub(super) fn target(&mut self, multi_chance: usize) -> Target {
        match self.multi() {
            Some(multi) if self.random.percent(multi_chance) => Target::Multi(multi),
            _ => Target::Leaf(self.leaf()),
        }
    }

    /// A target that cannot refuse when forced.
    pub(super) fn forcible_target(&mut self) -> Target {
        loop {
            let target = self.target(75);
            if matches!(target, Target::Leaf(_)) || self.ends_in_catch_all(target) {
                return target;
            }
        }
    }

    pub(super) fn is_in_auto_multi(&self, leaf: StateId) -> bool {
        let mut multis = self.machine.multis.iter().enumerate();
        multis.any(|(index, multi)| multi.auto && self.machine.offers(MultiId(index), leaf))
    }

    fn is_catch_all(&self, leaf: StateId) -> bool {
        let chain = self.machine.chain(leaf);
        chain.iter().all(|state| self.machine.states[state.0].hooks.can_enter.is_none())
    }

    fn ends_in_catch_all(&self, target: Target) -> bool {
        self.machine.candidates(target).last().is_some_and(|&(leaf, _)| self.is_catch_all(leaf))
    }

    fn has_early_catch_all(&self, multi: MultiId) -> bool {
        let candidates = self.machine.candidates(Target::Multi(multi));
        candidates.iter().rev().skip(1).any(|&(leaf, _)| self.is_catch_all(leaf))
    }
}
