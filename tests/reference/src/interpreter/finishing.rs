//! A state finishes, and gives way.

use super::Interpreter;
use super::arms::Scope;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Arm, Part, StateId};
use crate::world::World;

impl Interpreter<'_> {
    /// The leaf, or an active parent, says that it has finished.
    pub(super) fn finish(&mut self, state: StateId, world: &mut World) {
        let (had_finished, was_over) = (self.finished, self.is_over());
        self.finished = true;
        self.turn.has_finished |= !had_finished;
        if self.machine.states[state.0].is_parent {
            saw_if(self.next_step().is_some(), Rule::ParentEndsASequence);
            // A parent is written before the states inside it.
            self.finished_parent =
                self.finished_parent.filter(|outer| outer.0 < state.0).or(Some(state));
            self.end_sequence();
        }
        self.note_history();
        self.run_early_blocks(!had_finished, !was_over && self.is_over(), world);
    }

    /// The state has finished, and is not between two steps of a sequence.
    pub(super) fn is_over(&self) -> bool {
        self.finished && (self.is_giving_way || self.next_step().is_none())
    }

    /// Step 4.
    pub(super) fn give_way(&mut self, world: &mut World) {
        if self.next_step().is_some() {
            if self.take_next_step(world) {
                return;
            }
            self.run_early_blocks(false, true, world);
        } else {
            saw_if(self.current().sequence.is_some(), Rule::LastStepFinishes);
        }
        if !self.run_late_arms(world) {
            self.force(self.route_to_default(), world);
        }
    }

    /// Returns whether one of them has changed the state or said `done`.
    pub(super) fn run_late_arms(&mut self, world: &mut World) -> bool {
        self.is_giving_way = true;
        let has_left = self.machine.on_finish.iter().any(|arm| {
            if self.is_early(arm) {
                return false;
            }
            let Some(scope) = self.matches(arm, Scope::default(), world) else { return false };
            saw_if(arm.is_lone_block(), Rule::LateBlock);
            self.act(arm, scope, world).outcome.change().is_some() || self.done
        });
        saw_if(self.done, Rule::DoneInFinish);
        self.is_giving_way = false;
        has_left
    }

    pub(super) fn has_early_blocks(&self) -> bool {
        self.machine.on_finish.iter().any(|arm| self.is_early(arm))
    }

    fn run_early_blocks(&mut self, that_name_the_leaf: bool, others: bool, world: &mut World) {
        let leaf = Part::Leaf(self.current().leaf);
        for arm in &self.machine.on_finish {
            let is_due =
                if arm.pattern.parts().contains(&leaf) { that_name_the_leaf } else { others };
            if is_due
                && self.is_early(arm)
                && let Some(scope) = self.matches(arm, Scope::default(), world)
            {
                saw(match (that_name_the_leaf, others) {
                    (true, true) => Rule::EarlyBlock,
                    (true, false) => Rule::EarlyBlockOfAStep,
                    _ => Rule::EarlyBlockAsASequenceBreaksOff,
                });
                self.act(arm, scope, world);
            }
        }
    }

    /// Whether this arm of `on finish` is an early block of the current leaf.
    fn is_early(&self, arm: &Arm) -> bool {
        let arms = self.machine.on_finish.iter();
        let covering = arms.filter(|arm| self.machine.covers(&arm.pattern, self.current().leaf));
        covering.take_while(|arm| arm.is_lone_block()).any(|early| std::ptr::eq(early, arm))
    }
}
