//! What a search remembers of the situations that it has left behind. They are numbered in the
//! order in which they were found, so a lower number is never further from the start.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::home::{Passage, Stance};
use crate::route::Way;
use crate::shape::Fingerprint;
use crate::time::DialSet;

type Set<T> = IndexSet<T, FxBuildHasher>;

#[derive(Default)]
pub(super) struct Map {
    fingerprints: Set<Fingerprint>,
    pub(super) ways: Vec<Way>,
    /// One for each situation that has had its turn.
    visits: Vec<Visit>,
    /// The moves from each situation, by input and then by variation. One that does nothing is left out.
    edges: Vec<Edge>,
    // Many situations have the same stances, and many moves the same label, so each is kept once.
    stances: Set<Vec<Stance>>,
    labels: Set<Label>,
}

struct Visit {
    stances: u32,
    /// Where its edges end.
    end: u32,
    /// Whether every move from it has been followed to its end.
    is_explored: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    label: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Label {
    pub(super) input: u32,
    /// Tells apart the ways in which the dials may have stood. The player has no say in that, while
    /// each draw, which makes an edge of the same variation, comes up sooner or later.
    pub(super) variation: u32,
    pub(super) passage: Passage,
    pub(super) progress: DialSet,
    pub(super) consulted: DialSet,
}

impl Map {
    pub(super) fn len(&self) -> usize {
        self.ways.len()
    }

    /// An upper bound. A table that doubles holds three times its contents while it does.
    pub(super) fn bytes(&self) -> usize {
        const INDEX: usize = size_of::<u64>() + 10;
        let stances = self.stances.first().map_or(0, |stances| size_of_val(stances.as_slice()));
        3 * (self.len() * (INDEX + size_of::<(Fingerprint, Way, Visit)>())
            + self.edges.len() * size_of::<Edge>()
            + self.labels.len() * (INDEX + size_of::<Label>())
            + self.stances.len() * (INDEX + size_of::<Vec<Stance>>() + stances))
    }

    pub(super) fn find(&self, fingerprint: &Fingerprint) -> Option<u32> {
        self.fingerprints.get_index_of(fingerprint).map(|index| index as u32)
    }

    pub(super) fn add(&mut self, fingerprint: Fingerprint, way: Way) -> u32 {
        self.ways.push(way);
        self.fingerprints.insert_full(fingerprint).0 as u32
    }

    /// Adds a move from the situation whose turn it is.
    pub(super) fn link(&mut self, to: u32, label: Label) {
        self.edges.push(Edge { to, label: self.labels.insert_full(label).0 as u32 });
    }

    /// Ends that turn.
    pub(super) fn close(&mut self, stances: Vec<Stance>, is_explored: bool) {
        let (stances, end) = (self.stances.insert_full(stances).0 as u32, self.edges.len() as u32);
        self.visits.push(Visit { stances, end, is_explored });
    }

    pub(super) fn visited(&self) -> Range<u32> {
        0..self.visits.len() as u32
    }

    pub(super) fn is_explored(&self, node: u32) -> bool {
        self.visits.get(node as usize).is_some_and(|visit| visit.is_explored)
    }

    /// Of a situation that has had its turn.
    pub(super) fn stance(&self, node: u32, machine: usize) -> Stance {
        self.stances[self.visits[node as usize].stances as usize][machine]
    }

    pub(super) fn edges(&self, node: u32) -> &[Edge] {
        let Some(visit) = self.visits.get(node as usize) else { return &[] };
        let start = node.checked_sub(1).map_or(0, |before| self.visits[before as usize].end);
        &self.edges[start as usize..visit.end as usize]
    }

    pub(super) fn label(&self, edge: Edge) -> &Label {
        &self.labels[edge.label as usize]
    }
}
