//! The sequence that is followed.

use super::changing::ArmCode;
use super::routes::Route;
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Action, Manner, MultiId, StateId, Target, Update};
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn next_step(&self) -> Option<Route> {
        self.step_after(self.current())
    }

    /// Returns whether it was not refused.
    pub(super) fn take_next_step(&mut self, world: &mut World) -> bool {
        let (route, Place { leaf, watcher, .. }) =
            (self.next_step().expect("there is one"), self.current());
        let change = self.request(Manner::Cancel, route, ArmCode::default(), world).change();
        saw(match (change, route.from) {
            (None, _) => Rule::NextStepRefuses,
            (Some(_), Target::Leaf(_)) => Rule::NextStepIsALeaf,
            (Some(_), _) => Rule::NextStepIsAMulti,
        });
        saw_if(change.is_some() && watcher.is_some(), Rule::NextStepKeepsTheWatch);
        saw_if(change.is_some_and(|change| change.next == leaf), Rule::NextStepIsTheSameLeaf);
        change.is_some()
    }

    pub(super) fn end_sequence(&mut self) {
        self.place = Some(Place { sequence: None, step: 0, ..self.current() });
        self.note_history();
    }

    /// Whether the sequence's leaves are just those of the parent.
    pub(super) fn fills(&self, sequence: MultiId, parent: StateId) -> bool {
        self.machine.leaves().into_iter().all(|leaf| {
            self.machine.has_leaf(Target::Multi(sequence), leaf)
                == self.machine.chain(leaf).contains(&parent)
        })
    }

    /// A sequence is followed, and its step can finish by itself. A watcher then lets it run.
    pub(super) fn is_under_way(&self) -> bool {
        let Place { leaf, sequence, .. } = self.current();
        let can_finish = |id: StateId| {
            let (state, machines) = (&self.machine.states[id.0], self.machine.run_by(id));
            let can_be_done = machines.iter().all(|id| self.machine.inner[id.0].machine.has_done());
            state.lasts.is_some()
                || matches!(state.hooks.update, Some((Update::ReturnsFlow, _)))
                || (!machines.is_empty() && can_be_done)
        };
        let mut finishers = self
            .machine
            .on_tick
            .iter()
            .filter(|arm| matches!(arm.action.last_resort(), Action::Finish(_)));
        sequence.is_some()
            && (self.active_states().into_iter().any(can_finish)
                || finishers.any(|arm| self.machine.covers(&arm.pattern, leaf)))
    }
}
