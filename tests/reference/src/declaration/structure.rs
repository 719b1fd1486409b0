//! What follows from a declaration alone: ancestry, candidates and the leaves of a pattern.

use super::{Arm, Declaration, MultiId, Part, Pattern, StateId, Target};

impl Declaration {
    pub(crate) fn state_ids(&self) -> impl Iterator<Item = StateId> + use<> {
        (0..self.states.len()).map(StateId)
    }

    pub(crate) fn leaves(&self) -> Vec<StateId> {
        self.state_ids().filter(|id| !self.states[id.0].is_parent).collect()
    }

    /// A state's parents, outermost first, and then itself.
    pub(crate) fn chain(&self, state: StateId) -> Vec<StateId> {
        let mut chain = self.states[state.0].parent.map_or(Vec::new(), |parent| self.chain(parent));
        chain.push(state);
        chain
    }

    /// A target's leaves in order, without repeats. With each comes the outermost auto multi on the
    /// way to it.
    pub(crate) fn candidates(&self, target: Target) -> Vec<(StateId, Option<MultiId>)> {
        let id = match target {
            Target::Leaf(leaf) => return vec![(leaf, None)],
            Target::Multi(id) => id,
        };
        let multi = &self.multis[id.0];
        let mut candidates = Vec::new();
        for (leaf, inner) in multi.members.iter().flat_map(|&member| self.candidates(member)) {
            if candidates.iter().all(|&(earlier, _)| earlier != leaf) {
                candidates.push((leaf, if multi.auto { Some(id) } else { inner }));
            }
        }
        candidates
    }

    pub(crate) fn offers(&self, multi: MultiId, leaf: StateId) -> bool {
        self.candidates(Target::Multi(multi)).iter().any(|&(candidate, _)| candidate == leaf)
    }

    pub(crate) fn covers(&self, pattern: &Pattern, leaf: StateId) -> bool {
        let Pattern::AnyOf(parts) = pattern else { return true };
        parts.iter().any(|&part| match part {
            Part::Leaf(named) => named == leaf,
            Part::Parent(parent) => self.chain(leaf).contains(&parent),
            Part::Multi(multi) => self.offers(multi, leaf),
        })
    }

    pub(crate) fn arms(&self) -> impl Iterator<Item = &Arm> {
        self.events.iter().flat_map(|event| &event.arms).chain(&self.on_tick).chain(&self.on_finish)
    }

    pub(crate) fn keeps_time(&self) -> bool {
        self.timed || self.arms().any(|arm| arm.after.is_some())
    }

    pub(crate) fn has_buffer(&self) -> bool {
        self.events.iter().any(|event| event.buffer.is_some())
    }
}
