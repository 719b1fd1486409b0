//! Making a change: which hooks run, and in what order.

use super::choosing::Route;
use super::{Interpreter, Place};
use crate::declaration::{Block, Manner, StateId, Target};
use crate::record::{Change, Outcome};
use crate::world::World;

/// An arm's block, and the payload that it owns.
type ArmBlock = Option<(Block, Option<u32>)>;

impl Interpreter<'_> {
    pub(super) fn request(
        &mut self,
        manner: Manner,
        route: &Route,
        block: ArmBlock,
        world: &mut World,
    ) -> Outcome {
        if manner == Manner::Set && self.is_already_current(route.target) {
            return Outcome::Unchanged;
        }
        match self.choose(manner, route, world).winner {
            Ok(place) => Outcome::Changed(self.enter(place, route.target, block, world)),
            Err(refusal) => Outcome::Refused(refusal),
        }
    }

    pub(super) fn enter(
        &mut self,
        place: Place,
        target: Target,
        block: ArmBlock,
        world: &mut World,
    ) -> Change {
        let change = self.change_to(place.leaf, target);
        for state in self.states_left(change) {
            self.on_exit(state, change, world);
        }
        if let Some((block, amount)) = block {
            self.run_block(block, amount, None, world);
        }
        self.stand_in(place);
        for state in self.chain_apart_from(change.next, change.previous) {
            self.on_enter(state, change, world);
        }
        if let Some(observe) = self.machine.observe {
            self.run_block(observe, None, Some(change), world);
        }
        change
    }

    /// From the leaf outward.
    pub(super) fn states_left(&self, change: Change) -> Vec<StateId> {
        let Some(previous) = change.previous else { return Vec::new() };
        self.chain_apart_from(previous, Some(change.next)).into_iter().rev().collect()
    }

    /// The parents of `leaf` that `other` is not in, outermost first, and then `leaf` itself.
    fn chain_apart_from(&self, leaf: StateId, other: Option<StateId>) -> Vec<StateId> {
        let shared = other.map_or(Vec::new(), |other| self.machine.chain(other));
        let mut chain = self.machine.chain(leaf);
        chain.retain(|state| *state == leaf || !shared.contains(state));
        chain
    }
}
