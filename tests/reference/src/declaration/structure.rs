//! What follows from a declaration alone: ancestry, the leaves of a pattern, and what it stores.

use super::{
    Action, Arm, Declaration, Kind, Lasts, Part, Pattern, Payload, State, StateId, Target,
};

impl Declaration {
    pub(crate) fn state_ids(&self) -> impl Iterator<Item = StateId> + use<> {
        (0..self.states.len()).map(StateId)
    }

    pub(crate) fn states_where(&self, fits: impl Fn(&State) -> bool) -> Vec<StateId> {
        self.state_ids().filter(|id| fits(&self.states[id.0])).collect()
    }

    pub(crate) fn leaves(&self) -> Vec<StateId> {
        self.states_where(|state| !state.is_parent)
    }

    /// A parent's leaves, or the leaf itself.
    pub(crate) fn leaves_in(&self, state: StateId) -> Vec<StateId> {
        self.leaves().into_iter().filter(|&leaf| self.chain(leaf).contains(&state)).collect()
    }

    /// A state's parents, outermost first, and then itself.
    pub(crate) fn chain(&self, state: StateId) -> Vec<StateId> {
        let mut chain = self.states[state.0].parent.map_or(Vec::new(), |parent| self.chain(parent));
        chain.push(state);
        chain
    }

    pub(crate) fn covers(&self, pattern: &Pattern, leaf: StateId) -> bool {
        let Pattern::AnyOf(parts) = pattern else { return true };
        parts.iter().any(|&part| match part {
            Part::Leaf(named) => named == leaf,
            Part::Parent(parent) => self.chain(leaf).contains(&parent),
            Part::Multi(multi) => self.has_leaf(Target::Multi(multi), leaf),
        })
    }

    pub(crate) fn arms(&self) -> impl Iterator<Item = &Arm> {
        let of_events = self.events.iter().flat_map(|event| &event.arms);
        let lists = [&self.on_other, &self.on_tick, &self.on_finish, &self.on_enter, &self.on_exit];
        let of_news = self.news.iter().flat_map(|news| &news.arms);
        of_events.chain(lists.into_iter().flatten()).chain(of_news)
    }

    /// The place of this very arm among `arms()`.
    pub(crate) fn number_of(&self, arm: &Arm) -> usize {
        self.arms().position(|other| std::ptr::eq(other, arm)).expect("the arm is this machine's")
    }

    /// The name and payload of each event that `handle` takes.
    pub(crate) fn inputs(&self) -> Vec<(usize, Payload)> {
        match &self.signals {
            Some(payloads) => payloads.iter().copied().enumerate().collect(),
            None => self.events.iter().map(|event| (event.name, event.payload)).collect(),
        }
    }

    pub(crate) fn needs_data(&self, target: Target) -> bool {
        matches!(target, Target::Leaf(leaf) if self.states[leaf.0].has_data)
    }

    pub(crate) fn data_leaves(&self) -> Vec<StateId> {
        self.states_where(|state| state.has_data)
    }

    pub(crate) fn cooling_states(&self) -> Vec<StateId> {
        self.states_where(|state| state.cooldown.is_some())
    }

    pub(crate) fn keeps_time(&self) -> bool {
        self.timed.is_some() || self.arms().any(|arm| arm.timer.is_some())
    }

    pub(crate) fn has_buffer(&self) -> bool {
        self.events.iter().any(|event| event.buffer.is_some())
    }

    pub(crate) fn has_done(&self) -> bool {
        self.arms().any(|arm| matches!(arm.action.last_resort(), Action::Done(_)))
    }

    pub(crate) fn has_seed(&self) -> bool {
        let draws = |state: &State| matches!(state.lasts, Some(Lasts::Random { .. }));
        self.has_multi(Kind::Random) || self.states.iter().any(draws) || !self.inner.is_empty()
    }

    /// The states that are active after `at`.
    pub(crate) fn states_at(&self, target: Target) -> Vec<StateId> {
        self.chain(self.last_candidate(target).leaf)
    }
}
