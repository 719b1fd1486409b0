//! The defaults of a machine and of its parents.

use super::{Declaration, StateId, Target};

impl Declaration {
    pub(crate) fn initial_target(&self) -> Target {
        self.initial.unwrap_or(self.default)
    }

    /// The leaf or multi that a target stands for, through the defaults of any parents.
    pub(crate) fn resolve(&self, target: Target) -> Target {
        let Target::Parent(parent) = target else { return target };
        self.resolve(self.states[parent.0].default.expect("only such a parent is a target"))
    }

    pub(crate) fn parent_targets(&self) -> Vec<Target> {
        self.states_where(|state| state.default.is_some()).into_iter().map(Target::Parent).collect()
    }

    /// The nearest default outside a state, and the parent whose it is, unless it is the machine's.
    pub(crate) fn default_outside(&self, state: StateId) -> (Target, Option<StateId>) {
        match self.states[state.0].parent {
            None => (self.default, None),
            Some(parent) => match self.states[parent.0].default {
                Some(default) => (default, Some(parent)),
                None => self.default_outside(parent),
            },
        }
    }

    /// Whether every leaf of the target is in the parent.
    pub(crate) fn lies_inside(&self, target: Target, parent: StateId) -> bool {
        let mut leaves = self.leaves().into_iter().filter(|&leaf| self.has_leaf(target, leaf));
        leaves.all(|leaf| self.chain(leaf).contains(&parent))
    }
}
