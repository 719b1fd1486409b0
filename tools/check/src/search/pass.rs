//! One pass of the search, from the start until its queue is empty or it is cut.

use std::collections::{BTreeSet, VecDeque};

use multistate::__tools::Note;
use multistate::Drive;

use super::horizon::Horizon;
use super::map::{Map, Way};
use super::{Findings, Gap, Scope};
use crate::Explorer;
use crate::coverage::{self, Coverage};
use crate::dice::{self, Draws};
use crate::fingerprint::Bytes;
use crate::machines::Stance;
use crate::moves::Choice;
use crate::progress::Meter;
use crate::situation::{Fault, Situation};

pub(super) struct Pass<'p, 'a, M: Drive<C>, C> {
    explorer: &'p Explorer<'a, M, C>,
    scope: &'p Scope<'p, M, C>,
    pub(super) horizon: Horizon,
    map: Map,
    queue: VecDeque<Waiting<M, C>>,
    longest_queue: usize,
    broken: Option<Way>,
    coverage: Coverage<Way>,
    gaps: BTreeSet<Gap>,
    // These three are about the latest move, and are kept only for their allocations.
    notes: Vec<Note>,
    stances: Vec<Stance>,
    key: Bytes,
}

struct Waiting<M, C> {
    situation: Situation<M, C>,
    node: u32,
    depth: u32,
    highest_clock: u32,
}

impl<'p, 'a, M: Drive<C> + Clone, C: Clone> Pass<'p, 'a, M, C> {
    pub(super) fn new(
        explorer: &'p Explorer<'a, M, C>,
        scope: &'p Scope<'p, M, C>,
        horizon: Horizon,
    ) -> Self {
        let mut pass = Self {
            explorer,
            scope,
            horizon,
            map: Map::default(),
            queue: VecDeque::new(),
            longest_queue: 0,
            broken: explorer.check_rules(scope.start).map(|_| None),
            coverage: Coverage::new(),
            gaps: BTreeSet::new(),
            notes: Vec::new(),
            stances: Vec::new(),
            key: Bytes::default(),
        };
        pass.arrive(scope.start.clone(), None, 0);
        pass.coverage.extend(coverage::met_at_start(&pass.stances).map(|goal| (goal, None)));
        pass
    }

    pub(super) fn len(&self) -> usize {
        self.map.len()
    }

    pub(super) fn is_cut(&self) -> bool {
        self.gaps.contains(&Gap::Limit) || self.gaps.contains(&Gap::Memory)
    }

    /// Makes every move from the situation that has waited longest. Says whether there was one.
    pub(super) fn expand_next(&mut self, meter: &mut Meter<'_>) -> bool {
        let machines = self.explorer.machines.all.len();
        if self.is_cut() || self.scope.ends_at_home && self.map.have_all_been_home(machines) {
            return false;
        }
        let Some(from) = self.queue.pop_front() else { return false };
        let mut is_explored = true;
        for choice in Choice::all(&self.explorer.inputs) {
            meter.count_move(self.len(), from.depth as usize + 1);
            let made = self.make(&from, choice);
            is_explored &= if dice::has_drawn(&self.notes) {
                self.follow_each_draw(&from, choice)
            } else {
                self.follow(&from, choice, made)
            };
        }
        if is_explored {
            self.map.mark_explored(from.node);
        }
        true
    }

    pub(super) fn findings(mut self) -> Findings {
        self.queue = VecDeque::new();
        let machines = self.explorer.machines.all.len();
        let trap = if self.horizon.is_stale { None } else { self.map.nearest_trap(machines) };
        let moves = |way| self.map.moves(way);
        Findings {
            trap,
            broken: self.broken.map(moves),
            coverage: self.coverage.into_iter().map(|(goal, way)| (goal, moves(way))).collect(),
            gaps: self.gaps,
            situations: self.map.len(),
            walks: None,
        }
    }

    fn make(&mut self, from: &Waiting<M, C>, choice: Choice) -> (Situation<M, C>, Option<Fault>) {
        let mut situation = from.situation.clone();
        let fault = self.explorer.make(choice, &mut situation, &mut self.notes);
        self.horizon.meet(&self.notes);
        (situation, fault)
    }

    fn follow_each_draw(&mut self, from: &Waiting<M, C>, choice: Choice) -> bool {
        let (mut draws, mut is_explored) = (Draws::default(), true);
        for seed in 0..dice::SEEDS {
            let choice = Choice { seed: Some(seed), ..choice };
            let made = self.make(from, choice);
            if draws.add(&self.notes) {
                is_explored &= self.follow(from, choice, made);
            }
            if draws.are_exhausted() {
                return is_explored;
            }
        }
        self.gaps.insert(Gap::RareDraw);
        false
    }

    /// Records the latest move. Says whether all that can come of it is on the map, or will be.
    fn follow(
        &mut self,
        from: &Waiting<M, C>,
        choice: Choice,
        (situation, fault): (Situation<M, C>, Option<Fault>),
    ) -> bool {
        let way = Some((from.node, choice));
        for goal in coverage::met_by_move(&self.explorer.machines, &self.notes) {
            self.coverage.entry(goal).or_insert(way);
        }
        if fault.is_some() {
            self.broken.get_or_insert(way);
        }
        let is_blind = self.horizon.is_blind_to(&self.notes, from.highest_clock);
        if is_blind {
            self.gaps.insert(Gap::Horizon);
        }
        let has_panicked = matches!(fault, Some(Fault::Panic(_)));
        !has_panicked && self.arrive(situation, way, from.depth + 1) && !is_blind
    }

    /// Puts the situation and the way to it on the map. Says whether there was room.
    fn arrive(&mut self, situation: Situation<M, C>, way: Way, depth: u32) -> bool {
        let highest_clock = self.explorer.machines.look(&situation.machine, &mut self.stances);
        let cap = self.horizon.cap(highest_clock);
        let fingerprint = self.explorer.fingerprint(&situation, cap, &mut self.key);
        let known = self.map.find(&fingerprint);
        if let Some(gap) = self.lack_of_room(known.is_none()) {
            self.gaps.insert(gap);
            return false;
        }
        let node = known.unwrap_or_else(|| {
            let node = self.map.add(fingerprint, way, &self.stances);
            self.queue.push_back(Waiting { situation, node, depth, highest_clock });
            self.longest_queue = self.longest_queue.max(self.queue.len());
            node
        });
        if let Some((from, _)) = way {
            self.map.link(from, node);
        }
        true
    }

    fn lack_of_room(&self, is_new: bool) -> Option<Gap> {
        let queue = 3 * self.longest_queue * size_of::<Waiting<M, C>>();
        if is_new && self.len() >= self.scope.limit.min(u32::MAX as usize) {
            Some(Gap::Limit)
        } else {
            (self.map.bytes() + queue > self.explorer.memory).then_some(Gap::Memory)
        }
    }
}
