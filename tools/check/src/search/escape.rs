//! From which situations of a map a machine can get home.

use std::collections::BTreeSet;

use multistate::__tools::Life;

use super::map::{Edge, Map};
use crate::time::DialSet;

/// How the dials turn out where a coarse map leaves that open. In an exact one it makes no difference.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Luck {
    Best,
    Worst,
}

/// A map, with its edges turned round.
pub(super) struct Escapes<'m> {
    map: &'m Map,
    /// The situations that lead to each one, and where each one's begin.
    sources: Vec<u32>,
    starts: Vec<u32>,
}

/// The answer for one machine. A situation that was not explored may lead anywhere, and so home.
pub(super) struct Outlook<'m> {
    map: &'m Map,
    machine: usize,
    gets_home: Vec<bool>,
    /// Whether ticks alone, blows and all, lead to a situation that gets home.
    is_carried: Vec<bool>,
    /// The leaves that have such a situation.
    open_leaves: BTreeSet<&'static str>,
}

impl Outlook<'_> {
    /// With `trusts_leaves`, every leaf is taken to have a way home somewhere off the map.
    pub(super) fn is_stuck(&self, node: u32, trusts_leaves: bool) -> bool {
        self.cut_off(node).is_some_and(|leaf| {
            !(self.is_carried[node as usize] && (trusts_leaves || self.open_leaves.contains(leaf)))
        })
    }

    /// The leaf, if the machine is in play and has no way home.
    pub(super) fn cut_off(&self, node: u32) -> Option<&'static str> {
        (!self.gets_home[node as usize]).then(|| self.leaf_in_play(node)).flatten()
    }

    /// The leaf, if the machine is in play and has one.
    pub(super) fn open(&self, node: u32) -> Option<&'static str> {
        (self.gets_home[node as usize] && self.map.visited().contains(&node))
            .then(|| self.leaf_in_play(node))
            .flatten()
    }

    fn leaf_in_play(&self, node: u32) -> Option<&'static str> {
        let stance = self.map.stance(node, self.machine);
        matches!(stance.life, Life::Running | Life::Paused).then_some(stance.leaf)
    }
}

#[derive(Clone, Copy)]
struct Rule {
    machine: usize,
    luck: Luck,
    /// Whether only the plain tick is made, and counts even if it is barred.
    only_waits: bool,
}

impl<'m> Escapes<'m> {
    pub(super) fn new(map: &'m Map) -> Self {
        let mut starts = vec![0; map.len() + 1];
        for node in map.visited() {
            map.edges(node).iter().for_each(|edge| starts[edge.to as usize] += 1);
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut sources = vec![0; starts[map.len()] as usize];
        for node in map.visited() {
            for edge in map.edges(node) {
                starts[edge.to as usize] -= 1;
                sources[starts[edge.to as usize] as usize] = node;
            }
        }
        Self { map, sources, starts }
    }

    pub(super) fn outlook(&self, machine: usize, luck: Luck) -> Outlook<'m> {
        let map = self.map;
        let is_home = |node| !map.is_explored(node) || map.stance(node, machine).is_home;
        let mut gets_home: Vec<_> = (0..map.len() as u32).map(is_home).collect();
        self.spread(&mut gets_home, Rule { machine, luck, only_waits: false });
        let mut is_carried = gets_home.clone();
        self.spread(&mut is_carried, Rule { machine, luck, only_waits: true });
        let mut outlook =
            Outlook { map, machine, gets_home, is_carried, open_leaves: BTreeSet::new() };
        if outlook.gets_home != outlook.is_carried {
            outlook.open_leaves = map.visited().filter_map(|node| outlook.open(node)).collect();
        }
        outlook
    }

    /// Marks every situation from which the player can bring about a marked one.
    fn spread(&self, is_safe: &mut [bool], rule: Rule) {
        let mut pending: Vec<u32> =
            self.map.visited().filter(|&node| !is_safe[node as usize]).collect();
        loop {
            while let Some(node) = pending.pop() {
                if !is_safe[node as usize]
                    && self.has_move(node, rule, |edge| is_safe[edge.to as usize])
                {
                    is_safe[node as usize] = true;
                    pending.extend(
                        self.sources(node).iter().filter(|&&source| !is_safe[source as usize]),
                    );
                }
            }
            if rule.luck == Luck::Best {
                return;
            }
            let waiting: Vec<_> = (self.map.visited().filter(|&node| !is_safe[node as usize]))
                .map(|node| (node, self.dials_moved_from(node)))
                .collect();
            let moved = waiting.iter().fold(0, |all, (_, dials)| all | dials);
            for dial in (0..DialSet::BITS).map(|dial| 1 << dial).filter(|dial| moved & dial != 0) {
                let hopeful =
                    waiting.iter().filter(|(_, dials)| dials & dial != 0).map(|&(node, _)| node);
                for node in self.outlasting(dial, hopeful.collect(), is_safe, rule) {
                    is_safe[node as usize] = true;
                    pending.extend(self.sources(node));
                }
            }
            if pending.is_empty() {
                return;
            }
        }
    }

    /// Even the worst luck cannot hold a dial in one stretch for ever. So it is safe to wait among
    /// situations where each tick either moves that dial on, or leads to safety.
    fn outlasting(
        &self,
        dial: DialSet,
        mut hopeful: Vec<u32>,
        is_safe: &[bool],
        rule: Rule,
    ) -> Vec<u32> {
        hopeful.retain(|&node| !is_safe[node as usize]);
        let mut is_hopeful = vec![false; is_safe.len()];
        hopeful.iter().for_each(|&node| is_hopeful[node as usize] = true);
        let mut pending = hopeful.clone();
        while let Some(node) = pending.pop() {
            let is_good = |edge: Edge| {
                is_safe[edge.to as usize]
                    || is_hopeful[edge.to as usize] && self.map.label(edge).progress & dial != 0
            };
            if is_hopeful[node as usize] && !self.has_move(node, rule, is_good) {
                is_hopeful[node as usize] = false;
                pending.extend(
                    self.sources(node).iter().filter(|&&source| is_hopeful[source as usize]),
                );
            }
        }
        hopeful.retain(|&node| is_hopeful[node as usize]);
        hopeful
    }

    /// Whether some input, with that luck, passes through home or takes a good edge.
    fn has_move(&self, node: u32, rule: Rule, is_good: impl Fn(Edge) -> bool) -> bool {
        let label = |edge: &Edge| self.map.label(*edge);
        let serves = |edge: &Edge| {
            let passage = label(edge).passage;
            passage.home >> rule.machine & 1 == 1
                || (rule.only_waits || passage.barred >> rule.machine & 1 == 0) && is_good(*edge)
        };
        let inputs =
            self.map.edges(node).chunk_by(|one, other| label(one).input == label(other).input);
        inputs.take_while(|edges| !rule.only_waits || label(&edges[0]).input == 0).any(|edges| {
            match rule.luck {
                Luck::Best => edges.iter().any(serves),
                Luck::Worst => {
                    let mut variations =
                        edges.chunk_by(|one, other| label(one).variation == label(other).variation);
                    variations.all(|draws| draws.iter().any(serves))
                }
            }
        })
    }

    fn dials_moved_from(&self, node: u32) -> DialSet {
        self.map.edges(node).iter().fold(0, |all, &edge| all | self.map.label(edge).progress)
    }

    fn sources(&self, node: u32) -> &[u32] {
        &self.sources[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
