//! Which leaf a request or a watcher would enter. Nothing here writes.

use super::dice::Dice;
use super::routes::Route;
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Kind, Manner, MultiId, StateId, Target};
use crate::record::{Cause, Refusal, Verdict, Weighed};
use crate::world::World;

/// A candidate: a leaf, and the sequence that it would start.
pub(super) type Key = (StateId, Option<MultiId>);

/// What the search has come through, or what the route brings with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub(super) watcher: Option<MultiId>,
    pub(super) sequence: Option<MultiId>,
    pub(super) step: usize,
    /// The search came through the sequence, and does not just go on with it.
    pub(super) starts_sequence: bool,
    pub(super) is_next_step: bool,
    pub(super) is_through_a_multi: bool,
}

impl Way {
    pub(super) fn started(self) -> Option<MultiId> {
        self.sequence.filter(|_| self.starts_sequence)
    }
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
    pub(super) verdicts: Vec<(Key, Verdict)>,
    /// Each with the candidates that it is for.
    pub(super) figures: Vec<(Weighed, Vec<Key>)>,
}

impl Search<'_> {
    pub(super) fn choice(&self, leaf: StateId, way: Way, route: Route) -> Choice {
        let place = Place { leaf, watcher: way.watcher, sequence: way.sequence, step: way.step };
        Choice { place, started: way.started(), route, dice: self.dice.clone() }
    }
}

pub(super) enum Found {
    Enter(StateId, Way),
    Stay,
}

/// A change that no guard has refused, and that has yet to be made.
pub(super) struct Choice {
    pub(super) place: Place,
    /// The sequence that it starts.
    pub(super) started: Option<MultiId>,
    pub(super) route: Route,
    pub(super) dice: Dice,
}

impl Interpreter<'_> {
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

    pub(super) fn find(&self, route: Route, search: &mut Search<'_>) -> Option<Choice> {
        match self.visit(route.from, route.way, search)? {
            Found::Enter(leaf, way) => Some(search.choice(leaf, way, route)),
            Found::Stay => unreachable!("only a watcher stays"),
        }
    }

    pub(super) fn choose(&self, route: Route, search: &mut Search<'_>) -> Result<Choice, Refusal> {
        if let Some(choice) = self.find(route, search) {
            return Ok(choice);
        }
        let mut asked = search.verdicts.iter().filter(|(_, verdict)| *verdict != Verdict::NoScore);
        let cannot_exit = |(_, verdict): &(_, _)| matches!(verdict, Verdict::CannotExit(_));
        let cause = match self.machine.resolve(route.target) {
            _ if asked.clone().next().is_some() && asked.all(cannot_exit) => Cause::CannotExit,
            Target::Leaf(_) => Cause::CannotEnter,
            _ => Cause::NoMember,
        };
        saw_if(search.dice != self.dice, Rule::RefusalAfterADraw);
        saw_if(matches!(route.target, Target::Parent(_)), Rule::ParentIsRefused);
        Err(Refusal { current: self.current().leaf, target: route.target, cause })
    }

    pub(super) fn visit(&self, part: Target, way: Way, search: &mut Search<'_>) -> Option<Found> {
        let id = match part {
            Target::Leaf(leaf) => return self.visit_leaf(leaf, way, search),
            Target::Parent(_) => return self.visit(self.machine.resolve(part), way, search),
            Target::Multi(id) => id,
        };
        let multi = &self.machine.multis[id.0];
        let watcher = way.watcher.or(multi.auto.then_some(id));
        let way = Way { watcher, is_through_a_multi: true, ..way };
        match multi.kind {
            Kind::Ordered => {
                multi.members.iter().find_map(|&member| self.visit(member, way, search))
            }
            Kind::Best => self.visit_best(id, way, search),
            Kind::Random => self.visit_random(id, way, search),
            Kind::Sequence if search.is_watching && self.current().sequence == Some(id) => {
                let stays = self.may_stay(self.is_under_way(), search);
                saw(if stays { Rule::FollowedSequenceStays } else { Rule::FollowedSequenceIsOut });
                stays.then_some(Found::Stay)
            }
            Kind::Sequence => {
                let way = Way { sequence: Some(id), step: 0, starts_sequence: true, ..way };
                self.visit(multi.members[0], way, search)
            }
        }
    }

    fn visit_leaf(&self, leaf: StateId, way: Way, search: &mut Search<'_>) -> Option<Found> {
        let key = (leaf, way.started());
        if search.verdicts.iter().any(|&(earlier, _)| earlier == key) {
            return None;
        }
        saw_if(
            search.verdicts.iter().any(|&((other, _), _)| other == leaf),
            Rule::LeafIsACandidateTwice,
        );
        if search.is_watching && leaf == self.current().leaf {
            if !way.starts_sequence {
                search.verdicts.push((key, Verdict::NotAsked));
                return self.may_stay(false, search).then_some(Found::Stay);
            }
            saw(Rule::WatcherTriesASequenceFromTheCurrentLeaf);
        }
        let verdict = self.judge(leaf, way, search);
        search.verdicts.push((key, verdict));
        (verdict == Verdict::Chosen).then_some(Found::Enter(leaf, way))
    }
}
