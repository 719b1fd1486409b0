//! Plays every move in every situation, by the machine's own methods.

use std::collections::HashMap;

use super::home::{Standing, standings};
use super::verdict::{Edge, Graph, Verdict};
use super::ways_out::{Story, Worth};
use crate::case::{Case, Move};
use crate::journal::{self, Record};
use crate::tree::{Fold, Tree};
use crate::world::World;

/// What each draw adds to the dice, as `docs/choosing.md` gives it.
const DRAW: u64 = 0x9E37_79B9_7F4A_7C15;
/// A move is tried with this many seeds, doubled for each draw that it makes. No draw here has over three results.
const SEEDS: u64 = 16;

pub(crate) struct Search<T> {
    folds: Vec<Fold>,
    numbers: HashMap<(T, World), usize>,
    /// In the order of their distance from the start.
    situations: Vec<(T, World)>,
    graph: Graph,
}

/// `None` if there are more situations than the limit.
pub(crate) fn search<T: Tree>(case: &Case, limit: usize) -> Option<(Search<T>, Verdict)> {
    let folds = (0..T::BLUEPRINT.machines.len()).map(|machine| case.fold(machine)).collect();
    let mut search =
        Search { folds, numbers: HashMap::new(), situations: vec![], graph: Graph::default() };
    let mut world = case.world();
    let start = (T::spawn(&mut world), world);
    search.graph.broken_depth = (!obeys(case, &start)).then_some(0);
    search.graph.reached.insert(start.0.part(0).leaf());
    search.number(start, 0);

    let mut from = 0;
    while from < search.situations.len() {
        if search.situations.len() > limit {
            return None;
        }
        for (index, &next) in [Move::Tick(case.step)].iter().chain(&case.moves).enumerate() {
            let mut draws = search.follow(case, from, next, index == 0, 0);
            let mut seed = 1;
            while draws > 0 && seed < SEEDS << draws {
                draws = draws.max(search.follow(case, from, next, index == 0, seed));
                seed += 1;
            }
        }
        from += 1;
    }
    let verdict = Verdict::of(&search.graph, T::BLUEPRINT);
    Some((search, verdict))
}

impl<T: Tree> Search<T> {
    /// The number of a situation that some other run has come to.
    pub(crate) fn find(&self, mut situation: (T, World)) -> Option<usize> {
        self.settle(&mut situation.0);
        self.numbers.get(&situation).copied()
    }

    /// Makes one move with one seed, and gives the number of its draws.
    fn follow(
        &mut self,
        case: &Case,
        from: usize,
        next: Move,
        is_plain_tick: bool,
        seed: u64,
    ) -> u64 {
        let (mut tree, mut world) = self.situations[from].clone();
        if seed != 0 {
            multistate::__tools::seed(&mut tree, seed);
        }
        let machines = 0..self.folds.len();
        let dice: Vec<_> = machines.clone().map(|machine| tree.part_mut(machine).dice()).collect();
        let records = journal::during(|| play(&mut tree, &mut world, next));
        let draws = machines
            .clone()
            .map(|machine| draws(dice[machine], tree.part_mut(machine).dice()))
            .sum();

        let (situation, depth) = ((tree, world), self.graph.depths[from] + 1);
        if !matches!(next, Move::Vary(_)) && !obeys(case, &situation) {
            self.graph.broken_depth.get_or_insert(depth);
        }
        for record in &records {
            if let Record::Changed { machine: 0, leaf, .. } = record {
                self.graph.reached.insert(leaf);
            }
        }
        let to = self.number(situation, depth);
        let story = Story::new(T::BLUEPRINT, &records);
        let (before, after) = (&self.graph.standings[from], &self.graph.standings[to]);
        let worths = machines
            .map(|machine| match next {
                Move::Hazard(_) => Worth::Barred,
                _ => story.worth(machine, before[machine], after[machine]),
            })
            .collect();
        self.graph.edges_into[to].push(Edge { from, is_plain_tick, worths });
        draws
    }

    fn number(&mut self, mut situation: (T, World), depth: usize) -> usize {
        self.settle(&mut situation.0);
        *self.numbers.entry(situation).or_insert_with_key(|situation| {
            self.graph.standings.push(standings_in(&situation.0));
            self.graph.depths.push(depth);
            self.graph.edges_into.push(Vec::new());
            self.situations.push(situation.clone());
            self.situations.len() - 1
        })
    }

    /// The two allowances that make the search end: the dice are left out, and late clocks are folded.
    fn settle(&self, tree: &mut T) {
        multistate::__tools::seed(tree, 0);
        for (machine, &fold) in self.folds.iter().enumerate() {
            tree.part_mut(machine).fold(fold);
        }
    }
}

fn play<T: Tree>(tree: &mut T, world: &mut World, next: Move) {
    match next {
        Move::Tick(step) => _ = tree.tick_by(step, world),
        Move::Event(event) | Move::Hazard(event) => _ = tree.handle(event, world),
        Move::Vary(vary) => vary.apply(world),
        Move::TrySet(target) => _ = tree.try_set(T::target(target), world),
        Move::ForceSet(target) => {
            journal::wildcard(0, true);
            _ = tree.force_set(T::target(target), world);
        }
    }
}

fn draws(before: u64, after: u64) -> u64 {
    (0..64)
        .find(|&draws| before.wrapping_add(DRAW.wrapping_mul(draws)) == after)
        .expect("only draws move the dice")
}

fn obeys<T: Tree>(case: &Case, (tree, world): &(T, World)) -> bool {
    case.rule.is_none_or(|rule| rule.holds(tree.part(rule.machine).leaf(), world))
}

fn standings_in<T: Tree>(tree: &T) -> Vec<Standing> {
    let stands: Vec<_> =
        (0..T::BLUEPRINT.machines.len()).map(|machine| tree.part(machine).stand()).collect();
    standings(T::BLUEPRINT, &stands)
}
