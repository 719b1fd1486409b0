//! Which leaf a request or a watcher would enter. Nothing here writes.

use super::dice::Dice;
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Aim, Kind, Manner, MultiId, StateId, Target};
use crate::record::{Cause, Refusal, Verdict, Weighed};
use crate::world::World;

/// What is asked for, and where the search for a leaf begins.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) target: Target,
    pub(super) from: Target,
    pub(super) way: Way,
}

/// What the search has come through, or what the route brings with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub(super) watcher: Option<MultiId>,
    pub(super) sequence: Option<MultiId>,
    /// The search came through the sequence, and does not just go on with it.
    pub(super) starts_sequence: bool,
}

pub(super) struct Search<'w> {
    pub(super) manner: Manner,
    pub(super) target: Target,
    /// Step 5 of a tick.
    pub(super) is_watching: bool,
    pub(super) world: &'w World,
    /// A copy, which becomes the machine's only if the change is made.
    pub(super) dice: Dice,
    /// In the order that they were reached.
    pub(super) verdicts: Vec<(StateId, Verdict)>,
    pub(super) figures: Vec<Weighed>,
}

pub(super) enum Found {
    Enter(Place),
    Stay,
}

impl Route {
    pub(super) fn to(target: Target) -> Self {
        Self { target, from: target, way: Way::default() }
    }

    pub(super) fn back_to(place: Place) -> Self {
        let way = Way { watcher: place.watcher, sequence: place.sequence, starts_sequence: false };
        Self { way, ..Self::to(Target::Leaf(place.leaf)) }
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
            Aim::Resume(parent) => match self.history[parent.0] {
                Some(place) => Route::back_to(place),
                None => Route::to(Target::Leaf(self.machine.leaves_in(parent)[0])),
            },
        }
    }

    pub(super) fn search<'w>(
        &self,
        manner: Manner,
        target: Target,
        world: &'w World,
    ) -> Search<'w> {
        let dice = self.dice.clone();
        Search {
            manner,
            target,
            is_watching: false,
            world,
            dice,
            verdicts: Vec::new(),
            figures: Vec::new(),
        }
    }

    pub(super) fn choose(&self, route: Route, search: &mut Search<'_>) -> Result<Place, Refusal> {
        if let Some(Found::Enter(place)) = self.visit(route.from, route.way, search) {
            return Ok(place);
        }
        let mut asked = search.verdicts.iter().filter(|(_, verdict)| *verdict != Verdict::NoScore);
        let cannot_exit = |(_, verdict): &(_, _)| matches!(verdict, Verdict::CannotExit(_));
        let cause = match route.target {
            _ if asked.clone().next().is_some() && asked.all(cannot_exit) => Cause::CannotExit,
            Target::Leaf(_) => Cause::CannotEnter,
            Target::Multi(_) => Cause::NoMember,
        };
        saw_if(search.dice != self.dice, Rule::RefusalAfterADraw);
        Err(Refusal { current: self.current().leaf, target: route.target, cause })
    }

    pub(super) fn visit(&self, part: Target, way: Way, search: &mut Search<'_>) -> Option<Found> {
        let id = match part {
            Target::Leaf(leaf) => return self.visit_leaf(leaf, way, search),
            Target::Multi(id) => id,
        };
        let multi = &self.machine.multis[id.0];
        let way = Way { watcher: way.watcher.or(multi.auto.then_some(id)), ..way };
        match multi.kind {
            Kind::Ordered => {
                multi.members.iter().find_map(|&member| self.visit(member, way, search))
            }
            Kind::Best => self.visit_best(id, way, search),
            Kind::Random => self.visit_random(id, way, search),
            Kind::Sequence if search.is_watching && self.current().sequence == Some(id) => {
                let stays = self.may_stay(search);
                saw(if stays { Rule::FollowedSequenceStays } else { Rule::FollowedSequenceIsOut });
                stays.then_some(Found::Stay)
            }
            Kind::Sequence => {
                let way = Way { sequence: Some(id), starts_sequence: true, ..way };
                self.visit(multi.members[0], way, search)
            }
        }
    }

    fn visit_leaf(&self, leaf: StateId, way: Way, search: &mut Search<'_>) -> Option<Found> {
        if search.verdicts.iter().any(|&(earlier, _)| earlier == leaf) {
            return None;
        }
        if search.is_watching && leaf == self.current().leaf {
            if !way.starts_sequence {
                search.verdicts.push((leaf, Verdict::NotAsked));
                return self.may_stay(search).then_some(Found::Stay);
            }
            saw(Rule::WatcherTriesASequenceFromTheCurrentLeaf);
        }
        let verdict = self.judge(leaf, way, search);
        search.verdicts.push((leaf, verdict));
        let place = Place { leaf, watcher: way.watcher, sequence: way.sequence };
        (verdict == Verdict::Chosen).then_some(Found::Enter(place))
    }
}
