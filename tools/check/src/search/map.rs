//! What a search remembers of the situations that it has left behind. They are numbered in the
//! order in which they were found, so a lower number is never further from the start.

use indexmap::{IndexMap, IndexSet};

use crate::fingerprint::Fingerprint;
use crate::machines::Stance;
use crate::moves::Choice;
use crate::trap::Trap;

/// A situation, and a move from it. `None` stands for no move at all.
pub(super) type Way = Option<(u32, Choice)>;

#[derive(Default)]
pub(super) struct Map {
    fingerprints: IndexSet<Fingerprint>,
    nodes: Vec<Node>,
    /// Many situations have the same stances, so each list is kept once.
    stances: IndexSet<Box<[Stance]>>,
    /// Each move, as the situations that it leads to and from.
    edges: Vec<(u32, u32)>,
}

struct Node {
    way: Way,
    stances: u32,
    /// Whether every move from it has been followed to its end.
    is_explored: bool,
}

impl Map {
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// An upper bound. A table that doubles holds three times its contents while it does.
    pub(super) fn bytes(&self) -> usize {
        let indexed = size_of::<(u64, Fingerprint)>() + 10;
        3 * (self.len() * (indexed + size_of::<Node>()) + size_of_val(self.edges.as_slice()))
    }

    pub(super) fn find(&self, fingerprint: &Fingerprint) -> Option<u32> {
        self.fingerprints.get_index_of(fingerprint).map(|index| index as u32)
    }

    pub(super) fn add(&mut self, fingerprint: Fingerprint, way: Way, stances: &[Stance]) -> u32 {
        let known = self.stances.get_index_of(stances);
        let stances = known.unwrap_or_else(|| self.stances.insert_full(stances.into()).0) as u32;
        self.nodes.push(Node { way, stances, is_explored: false });
        self.fingerprints.insert_full(fingerprint).0 as u32
    }

    pub(super) fn link(&mut self, from: u32, to: u32) {
        if from != to {
            self.edges.push((to, from));
        }
    }

    pub(super) fn mark_explored(&mut self, node: u32) {
        self.nodes[node as usize].is_explored = true;
    }

    /// The moves from the start, up to and with this one.
    pub(super) fn moves(&self, way: Way) -> Vec<Choice> {
        let ways = std::iter::successors(way, |&(from, _)| self.nodes[from as usize].way);
        let mut moves: Vec<_> = ways.map(|(_, choice)| choice).collect();
        moves.reverse();
        moves
    }

    /// Whether each machine has been seen at home.
    pub(super) fn have_all_been_home(&self, machines: usize) -> bool {
        (0..machines).all(|machine| self.stances.iter().any(|stances| stances[machine].is_home))
    }

    /// The nearest situation from which some machine cannot get home.
    pub(super) fn nearest_trap(&mut self, machines: usize) -> Option<Trap> {
        self.edges.sort_unstable();
        let traps = (0..machines).filter_map(|machine| {
            // A situation that was not explored may lead anywhere.
            let is_way_out = |node: &Node| !node.is_explored || self.stance(node, machine).is_home;
            let can_escape = self.spread(self.nodes.iter().map(is_way_out).collect());
            Some((can_escape.iter().position(|&can| !can)?, machine))
        });
        let (first, machine) = traps.min()?;

        self.edges.iter_mut().for_each(|edge| *edge = (edge.1, edge.0));
        self.edges.sort_unstable();
        let is_ahead = self.spread((0..self.len()).map(|node| node == first).collect());
        let ahead = self.nodes.iter().zip(is_ahead).filter(|&(_, is_ahead)| is_ahead);
        let mut furthest = IndexMap::new();
        for (node, _) in ahead {
            furthest.extend(self.stance(node, machine).leaf.map(|leaf| (leaf, node.way)));
        }
        let leaves = furthest.into_iter().map(|(leaf, way)| (leaf, self.moves(way))).collect();
        Some(Trap { moves: self.moves(self.nodes[first].way), machine, leaves })
    }

    fn stance(&self, node: &Node, machine: usize) -> Stance {
        self.stances[node.stances as usize][machine]
    }

    /// Spreads marks from the first end of each edge to the second. The edges must be sorted.
    fn spread(&self, mut is_marked: Vec<bool>) -> Vec<bool> {
        let mut pending: Vec<u32> =
            (0..).zip(&is_marked).filter_map(|(node, &is)| is.then_some(node)).collect();
        while let Some(node) = pending.pop() {
            let edges = &self.edges[self.edges.partition_point(|edge| edge.0 < node)..];
            for &(_, next) in edges.iter().take_while(|edge| edge.0 == node) {
                if !std::mem::replace(&mut is_marked[next as usize], true) {
                    pending.push(next);
                }
            }
        }
        is_marked
    }
}
