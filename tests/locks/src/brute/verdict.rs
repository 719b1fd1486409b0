//! Decides what is stuck, from the whole graph of situations.

use std::collections::BTreeSet;

use super::home::{Life, Standing};
use super::ways_out::Worth;
use crate::blueprint::{Blueprint, Name};

/// Each list has an item for each situation.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) standings: Vec<Vec<Standing>>,
    pub(super) depths: Vec<usize>,
    pub(super) edges_into: Vec<Vec<Edge>>,
    pub(super) broken_depth: Option<usize>,
    /// The outermost machine's leaves that were current, if only within a move.
    pub(super) reached: BTreeSet<Name>,
}

pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) is_plain_tick: bool,
    /// To each machine.
    pub(super) worths: Vec<Worth>,
}

pub(crate) struct Verdict {
    /// For each situation, the first machine that is stuck in it.
    pub(crate) stuck_machines: Vec<Option<usize>>,
    /// The length of a shortest trace.
    pub(crate) stuck_depth: Option<usize>,
    pub(crate) broken_depth: Option<usize>,
    pub(crate) unreached: Vec<Name>,
    /// Each machine and leaf that it is in, and running, after some move.
    pub(crate) dwellings: BTreeSet<(usize, Name)>,
}

impl Verdict {
    pub(super) fn of(graph: &Graph, blueprint: &Blueprint) -> Self {
        let stuck: Vec<_> =
            (0..blueprint.machines.len()).map(|machine| graph.stuck(machine)).collect();
        let stuck_machines: Vec<_> = (0..graph.depths.len())
            .map(|situation| stuck.iter().position(|stuck| stuck[situation]))
            .collect();
        let leaves = blueprint.machines[0].leaves.iter().copied();
        Self {
            stuck_depth: stuck_machines
                .iter()
                .position(Option::is_some)
                .map(|first| graph.depths[first]),
            stuck_machines,
            broken_depth: graph.broken_depth,
            unreached: leaves.filter(|leaf| !graph.reached.contains(leaf)).collect(),
            dwellings: (graph.standings.iter().flat_map(|standings| standings.iter().enumerate()))
                .filter(|(_, standing)| standing.life == Life::Running)
                .map(|(machine, standing)| (machine, standing.leaf))
                .collect(),
        }
    }
}

impl Graph {
    fn stuck(&self, machine: usize) -> Vec<bool> {
        let standings = || self.standings.iter().map(|standings| standings[machine]);
        let mut is_home: Vec<_> = standings().map(|standing| standing.is_home).collect();
        for edge in self.edges_into.iter().flatten() {
            is_home[edge.from] |= edge.worths[machine] == Worth::GetsHome;
        }
        let can_get_home = self.leading_to(is_home, |edge| edge.worths[machine] == Worth::Open);

        // A state that a blow cuts short is excused, if its leaf can get home at other times.
        let is_cut_short = self.leading_to(can_get_home.clone(), |edge| edge.is_plain_tick);
        let sound_leaves: BTreeSet<_> = (standings().zip(&can_get_home))
            .filter(|&(standing, &can)| {
                can && matches!(standing.life, Life::Running | Life::Paused)
            })
            .map(|(standing, _)| standing.leaf)
            .collect();

        (standings().enumerate())
            .map(|(situation, standing)| {
                let is_excused = is_cut_short[situation] && sound_leaves.contains(standing.leaf);
                !can_get_home[situation] && standing.life != Life::Resting && !is_excused
            })
            .collect()
    }

    /// The goals, and each situation with a path of such edges to one.
    fn leading_to(&self, mut goals: Vec<bool>, counts: impl Fn(&Edge) -> bool) -> Vec<bool> {
        let mut pending: Vec<_> = (0..goals.len()).filter(|&situation| goals[situation]).collect();
        while let Some(situation) = pending.pop() {
            for edge in &self.edges_into[situation] {
                if !goals[edge.from] && counts(edge) {
                    goals[edge.from] = true;
                    pending.push(edge.from);
                }
            }
        }
        goals
    }
}
