//! Lone blocks that run as a state is entered, finishes or is left.

use super::Generator;
use super::arms::Place;
use crate::declaration::{Arm, Part, Pattern};

impl Generator<'_> {
    pub(super) fn add_hook_arms(&mut self) {
        if self.words.hook_arms {
            self.machine.on_enter = self.hook_arms();
            self.machine.on_exit = self.hook_arms();
        }
        // Whether such a block names a step decides when it runs.
        let mut steps = self.machine.leaves();
        steps.retain(|&leaf| self.is_a_step(leaf));
        if self.sometimes(self.words.finish_block, 70) {
            let named = self.any_of(&steps).map(|leaf| Pattern::AnyOf(vec![Part::Leaf(leaf)]));
            for pattern in named.into_iter().chain([Pattern::Wildcard]) {
                let arm = self.arm(pattern, Place::LONE_BLOCK);
                let position = self.random.between(0, self.machine.on_finish.len().min(1));
                self.machine.on_finish.insert(position, arm);
            }
        }
    }

    fn hook_arms(&mut self) -> Vec<Arm> {
        let arms = (0..self.random.below(4)).map(|_| {
            let pattern = self.pattern();
            self.arm(pattern, Place::LONE_BLOCK)
        });
        arms.collect()
    }
}
