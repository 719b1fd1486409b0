//! Which leaf a request would enter. Nothing here writes.

use super::{Interpreter, Place};
use crate::declaration::{Aim, Manner, StateId, Target};
use crate::record::{Cause, Change, Refusal, Verdict};
use crate::world::World;

/// What is asked for, and where each of its candidates would leave the machine.
pub(super) struct Route {
    pub(super) target: Target,
    pub(super) places: Vec<Place>,
}

pub(super) struct Choice {
    pub(super) verdicts: Vec<(StateId, Verdict)>,
    pub(super) winner: Result<Place, Refusal>,
}

impl Interpreter<'_> {
    pub(super) fn route_to(&self, target: Target) -> Route {
        let places = match self.place {
            // Re-entering the current leaf by its own name keeps its watch.
            Some(place) if target == Target::Leaf(place.leaf) => vec![place],
            _ => {
                let candidates = self.machine.candidates(target).into_iter();
                candidates.map(|(leaf, watcher)| Place { leaf, watcher }).collect()
            }
        };
        Route { target, places }
    }

    pub(super) fn route_of(&self, aim: Aim) -> Route {
        match aim {
            Aim::Target(target) => self.route_to(target),
            Aim::Only(leaf) => self.route_to(Target::Leaf(leaf)),
            Aim::Resume(parent) => {
                let place = self.history[parent.0].unwrap_or_else(|| {
                    let mut leaves = self.machine.leaves().into_iter();
                    let first = leaves.find(|&leaf| self.machine.chain(leaf).contains(&parent));
                    Place { leaf: first.expect("no parent is empty"), watcher: None }
                });
                Route { target: Target::Leaf(place.leaf), places: vec![place] }
            }
        }
    }

    pub(super) fn is_already_current(&self, target: Target) -> bool {
        !self.finished
            && match target {
                Target::Leaf(leaf) => self.current().leaf == leaf,
                Target::Multi(multi) => self.current().watcher == Some(multi),
            }
    }

    pub(super) fn choose(&self, manner: Manner, route: &Route, world: &World) -> Choice {
        let mut verdicts = Vec::new();
        let mut winner = None;
        for &place in &route.places {
            let verdict = match winner {
                Some(_) => Verdict::NotAsked,
                None => self.judge(manner, self.change_to(place.leaf, route.target), world),
            };
            if verdict == Verdict::Chosen {
                winner = Some(place);
            }
            verdicts.push((place.leaf, verdict));
        }
        Choice { winner: winner.ok_or_else(|| self.refusal(route.target, &verdicts)), verdicts }
    }

    /// Asks the guards about one candidate, up to the first no.
    pub(super) fn judge(&self, manner: Manner, change: Change, world: &World) -> Verdict {
        let asks_exit = matches!(manner, Manner::Set | Manner::Reset) && !self.finished;
        let asks_entry = manner != Manner::Force || matches!(change.target, Target::Multi(_));
        if asks_exit {
            for state in self.states_left(change) {
                if !self.can_exit(state, change, world) {
                    return Verdict::CannotExit(state);
                }
            }
        }
        if asks_entry {
            // Every parent is asked, active or not.
            for state in self.machine.chain(change.next) {
                if !self.can_enter(state, change, world) {
                    return Verdict::CannotEnter(state);
                }
            }
        }
        Verdict::Chosen
    }

    pub(super) fn change_to(&self, next: StateId, target: Target) -> Change {
        let previous = self.place.map(|place| place.leaf);
        Change { previous, next, target, next_priority: self.priority(next) }
    }

    fn refusal(&self, target: Target, verdicts: &[(StateId, Verdict)]) -> Refusal {
        let cannot_exit = |(_, verdict): &(_, _)| matches!(verdict, Verdict::CannotExit(_));
        let cause = match target {
            _ if verdicts.iter().all(cannot_exit) => Cause::CannotExit,
            Target::Leaf(_) => Cause::CannotEnter,
            Target::Multi(_) => Cause::NoMember,
        };
        Refusal { current: self.current().leaf, target, cause }
    }
}
