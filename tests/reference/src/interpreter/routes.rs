//! What a target, a `resume`, a next step or a default asks the search for.

use super::choosing::Way;
use super::{Interpreter, Memory, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Aim, StateId, Target};

#[derive(Clone, Copy)]
pub(super) struct Route {
    /// What the change will report.
    pub(super) target: Target,
    /// What is tested for being already current.
    pub(super) named: Target,
    /// Where the search for a leaf begins.
    pub(super) from: Target,
    pub(super) way: Way,
    /// The parent whose history the change clears.
    pub(super) forgets: Option<StateId>,
}

impl Route {
    pub(super) fn to(target: Target) -> Self {
        Self { target, named: target, from: target, way: Way::default(), forgets: None }
    }

    pub(super) fn back_to(Place { leaf, watcher, sequence, step }: Place) -> Self {
        let way = Way { watcher, sequence, step, ..Way::default() };
        Self { way, ..Self::to(Target::Leaf(leaf)) }
    }
}

impl Interpreter<'_> {
    pub(super) fn route_to(&self, target: Target) -> Route {
        match self.place {
            // Re-entering the current leaf by its own name keeps its watch and its sequence.
            Some(place) if target == Target::Leaf(place.leaf) => Route::back_to(place),
            _ => Route::to(target),
        }
    }

    pub(super) fn route_of(&self, aim: Aim) -> Route {
        match aim {
            Aim::Target(target) => self.route_to(target),
            Aim::Only(leaf) | Aim::WithData(leaf, _) => self.route_to(Target::Leaf(leaf)),
            Aim::Resume(parent) => self.route_to_resume(parent),
        }
    }

    pub(super) fn step_after(&self, place: Place) -> Option<Route> {
        let (sequence, step) = (place.sequence?, place.step + 1);
        let from = *self.machine.multis[sequence.0].members.get(step)?;
        let way = Way { step, is_next_step: true, ..Route::back_to(place).way };
        Some(Route { from, way, ..Route::to(Target::Multi(sequence)) })
    }

    /// Where the finished state leads.
    pub(super) fn route_to_default(&self) -> Route {
        self.route_to_default_by(|default| self.route_to(default))
    }

    pub(super) fn route_to_default_by(&self, route_to: impl Fn(Target) -> Route) -> Route {
        let Place { leaf, watcher, .. } = self.current();
        let (default, owner) = self.machine.default_outside(self.finished_parent.unwrap_or(leaf));
        let is_from_outside = |&watcher: &_| {
            owner.is_some_and(|parent| !self.machine.lies_inside(Target::Multi(watcher), parent))
        };
        let kept_watch = watcher.filter(is_from_outside);
        saw_if(owner.is_some(), Rule::ParentsDefault);
        saw_if(owner != self.machine.default_outside(leaf).1, Rule::DefaultOutsideAFinishedParent);
        saw_if(kept_watch.is_some(), Rule::ParentsDefaultKeepsTheWatch);

        let mut route = route_to(default);
        route.way.watcher = kept_watch.or(route.way.watcher);
        route
    }

    fn route_to_resume(&self, parent: StateId) -> Route {
        let own_default = self.machine.states[parent.0].default;
        match self.history[parent.0] {
            None if own_default.is_some() => {
                saw(Rule::ResumeStartsAtTheParentsDefault);
                Route::to(Target::Parent(parent))
            }
            None => Route::to(Target::Leaf(self.machine.leaves_in(parent)[0])),
            Some(Memory { place, is_finished_step: false }) => Route::back_to(place),
            Some(Memory { place, is_finished_step: true }) => {
                let next = self.step_after(place);
                saw(if next.is_some() {
                    Rule::ResumeGoesToTheNextStep
                } else {
                    Rule::ResumeAfterTheLastStep
                });
                let default = own_default.unwrap_or(self.machine.default_outside(parent).0);
                let route =
                    next.unwrap_or(Route { forgets: Some(parent), ..self.route_to(default) });
                Route { named: Target::Leaf(place.leaf), ..route }
            }
        }
    }
}
