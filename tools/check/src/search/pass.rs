//! One pass of a search, breadth first, from the start until its queue is empty or it is cut.
//!
//! Turns are taken in batches, and put on the map in order, so the number of cores changes nothing.

use std::collections::{BTreeSet, VecDeque};

use multistate::Drive;

use super::map::Map;
use super::turn::{Arrival, Board, Destination, Recipe, Turn, Waiting};
use super::{Method, Scope, Searcher};
use crate::coverage::{self, Coverage};
use crate::gap::Gap;
use crate::machines::MachineSet;
use crate::model::Source;
use crate::route::Way;
use crate::shape::Bytes;
use crate::time::Fact;

const LARGEST_BATCH: usize = 256;

pub(super) struct Pass<'p, M, C> {
    scope: Scope<'p>,
    pub(super) map: Map,
    pub(super) queue: VecDeque<Waiting<M, C>>,
    recipes: Vec<Recipe>,
    pub(super) broken: Option<Way>,
    pub(super) coverage: Coverage<Way>,
    pub(super) gaps: BTreeSet<Gap>,
    /// Whether it has learnt that readings differ which it may have counted as one.
    pub(super) is_stale: bool,
    free: MachineSet,
    longest_queue: usize,
    /// What the queue and the recipes hold on the heap.
    heap: usize,
}

impl<'p, M: Drive<C>, C> Pass<'p, M, C> {
    pub(super) fn new(searcher: &Searcher<'_, '_, M, C>, scope: Scope<'p>) -> Self {
        let model = searcher.model;
        let (mut situation, mut readings, mut bytes) =
            (model.play(scope.before).0, Vec::new(), Bytes::default());
        let shape = model.shape(&mut situation, &mut readings, &mut bytes);
        let stances = model.stances(&situation, &mut Vec::new());
        let mut pass = Self {
            scope,
            map: Map::default(),
            queue: VecDeque::new(),
            recipes: Vec::new(),
            broken: model.check_rules(&situation).map(|_| None),
            coverage: coverage::met_at_start(&stances).map(|goal| (goal, None)).collect(),
            gaps: bytes.omission().map(Gap::Omission).into_iter().collect(),
            is_stale: false,
            free: 0,
            longest_queue: 0,
            heap: 0,
        };
        let fingerprint =
            searcher.lens(scope.method).fingerprint(shape, &readings, &mut Vec::new());
        let waiting = Waiting {
            heap: model.heap(&situation, &mut bytes),
            situation: matches!(model.source, Source::Cloned(..)).then_some(situation),
            recipe: None,
            shape,
            drift: vec![0; if let Method::Outline(_) = scope.method { readings.len() } else { 0 }],
            readings,
            struck: 0,
            node: 0,
            depth: 0,
        };
        pass.take_in(
            Arrival { fingerprint, waiting, recipe: None, drifts: None },
            None,
            &mut Vec::new(),
        );
        pass
    }

    pub(super) fn is_cut(&self) -> bool {
        self.gaps.iter().any(Gap::ends_search)
    }

    /// Gives the next batch their turns. Says whether there was one.
    pub(super) fn advance(&mut self, searcher: &mut Searcher<'_, '_, M, C>) -> bool {
        let model = searcher.model;
        let Some(next) = self.queue.front() else { return false };
        if self.is_cut() || self.scope.ends_at_home && self.free == model.machines.everyone() {
            return false;
        }
        // Each move of a batch may give a whole situation, and those are to take a small part of the memory.
        let per_turn = model.inputs.len()
            * (size_of::<Arrival<M, C>>() + size_of::<Turn<M, C>>() + heap_of(next));
        let count =
            (self.scope.memory / 32 / per_turn).clamp(1, LARGEST_BATCH).min(self.queue.len());
        let batch: Vec<_> = self.queue.drain(..count).collect();
        self.heap -= batch.iter().map(heap_of).sum::<usize>();
        let board = Board {
            model,
            scope: self.scope,
            lens: searcher.lens(self.scope.method),
            map: &self.map,
            recipes: &self.recipes,
            coverage: &self.coverage,
            free: self.free,
        };
        let mut facts = Vec::new();
        for turn in (searcher.take_turns)(&board, batch) {
            searcher.meter.count_moves(turn.moves, self.map.len(), turn.depth as usize + 1);
            self.record(turn, &mut facts);
        }
        // Real runs are compared with an outline, and so must see time as that did.
        if !matches!(self.scope.method, Method::RealRuns(_)) {
            facts.into_iter().for_each(|fact| self.is_stale |= searcher.knowledge.learn(fact));
        }
        true
    }

    /// Lets go of all but the map and the findings.
    pub(super) fn ended(self) -> Self {
        Self { queue: VecDeque::new(), recipes: Vec::new(), ..self }
    }

    fn record(&mut self, mut turn: Turn<M, C>, facts: &mut Vec<Fact>) {
        facts.append(&mut turn.facts);
        turn.gaps.into_iter().for_each(|gap| gap.add_to(&mut self.gaps));
        self.broken = self.broken.or(turn.broken);
        for (goal, way) in turn.goals {
            self.coverage.entry(goal).or_insert(way);
        }
        let mut home = (0..)
            .zip(&turn.stances)
            .fold(0, |home, (number, stance)| home | MachineSet::from(stance.is_home) << number);
        for outcome in turn.outcomes {
            home |= outcome.label.passage.home;
            let to = match outcome.to {
                _ if !self.has_memory() => None,
                Destination::Known(node) => Some(node),
                Destination::New(arrival) => self
                    .map
                    .find(&arrival.fingerprint)
                    .or_else(|| self.take_in(*arrival, outcome.way, facts)),
            };
            match to {
                Some(to) => self.map.link(to, outcome.label),
                None => turn.is_explored = false,
            }
        }
        self.free |= home & !turn.struck;
        debug_assert_eq!(turn.node, self.map.visited().end);
        self.map.close(turn.stances, turn.is_explored);
    }

    /// Puts a new situation on the map and in the queue, if there is room.
    fn take_in(&mut self, arrival: Arrival<M, C>, way: Way, facts: &mut Vec<Fact>) -> Option<u32> {
        if self.map.len() >= self.scope.limit.min(u32::MAX as usize) {
            self.gaps.insert(Gap::Limit);
            return None;
        }
        let Arrival { fingerprint, mut waiting, recipe, drifts } = arrival;
        facts.extend(drifts);
        if let Some(recipe) = recipe {
            waiting.recipe = Some(self.recipes.len() as u32);
            self.heap += 3 * size_of::<Recipe>() + size_of_val(recipe.readings.as_slice());
            self.recipes.push(recipe);
        }
        let node = self.map.add(fingerprint, way);
        self.heap += heap_of(&waiting);
        self.queue.push_back(Waiting { node, ..waiting });
        self.longest_queue = self.longest_queue.max(self.queue.len());
        Some(node)
    }

    fn has_memory(&mut self) -> bool {
        let queue = 3 * self.longest_queue * size_of::<Waiting<M, C>>();
        let has_memory =
            self.map.bytes() + queue + self.heap <= self.scope.memory - self.scope.memory / 8;
        if !has_memory {
            self.gaps.insert(Gap::Memory);
        }
        has_memory
    }
}

fn heap_of<M, C>(waiting: &Waiting<M, C>) -> usize {
    waiting.heap + size_of_val(waiting.readings.as_slice()) + waiting.drift.len()
}
