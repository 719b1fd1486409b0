//! A world that is too large to go through tick by tick.
//!
//! Its *outline* has all that the game can do, and some things that it cannot. So an outline with
//! nothing wrong proves the game sound, while anything wrong in it has yet to be seen in a real run.

use std::collections::BTreeSet;

use multistate::Drive;

use super::escape::{Escapes, Luck, Outlook};
use super::pass::Pass;
use super::{Findings, Method, Scope, Searcher, trap};
use crate::gap::Gap;
use crate::route;
use crate::time::{DialSet, Grain};

/// What an outline says of one machine.
struct Prospect<'m> {
    at_best: Outlook<'m>,
    at_worst: Outlook<'m>,
}

impl<M: Drive<C>, C> Searcher<'_, '_, M, C> {
    /// Adds to what the first, short search has found. Says whether that is now the last word.
    pub(super) fn search_in_outline(&mut self, whole: Scope<'_>, findings: &mut Findings) -> bool {
        let mut grain = Some(Grain::COARSEST);
        while let Some(present) = grain {
            let scope = Scope { method: Method::Outline(present), ..whole };
            let outline = self.complete_pass(scope);
            let mut gaps = outline.gaps.clone();
            if !outline.is_stale && !gaps.contains(&Gap::Shared) {
                gaps.extend(self.audit(&outline, scope.method, &findings.openings()));
            }
            if gaps.iter().any(|gap| !gap.is_for_want_of_room()) {
                findings.give_up(gaps);
                return true;
            }
            if outline.is_stale {
                return false;
            }
            let blamed = self.confirm(&outline, scope, present, findings);
            if outline.is_cut() {
                // A fault is answer enough, though the rest of the world stays unseen.
                (findings.gaps, findings.situations) = (gaps, outline.map.len());
                return findings.broken.is_some() || findings.trap.is_some();
            }
            let Some(blamed) = blamed else {
                findings.unconfirmed = outline.coverage.into_keys().collect();
                (findings.gaps, findings.situations) = (gaps, outline.map.len());
                return true;
            };
            grain = present.finer(blamed);
        }
        false
    }

    /// Looks in real runs for what the outline has shown. If a doubt is left, gives the cooldowns
    /// that have a part in it.
    fn confirm(
        &mut self,
        outline: &Pass<'_, M, C>,
        scope: Scope<'_>,
        grain: Grain,
        findings: &mut Findings,
    ) -> Option<DialSet> {
        let (map, is_cut) = (&outline.map, outline.is_cut());
        let escapes = Escapes::new(map);
        let prospects: Vec<_> = (0..self.model.machines.all.len())
            .map(|machine| Prospect {
                at_best: escapes.outlook(machine, Luck::Best),
                at_worst: escapes.outlook(machine, Luck::Worst),
            })
            .collect();
        let lost_in = |node| prospects.iter().position(|it| it.at_best.is_stuck(node, is_cut));
        let is_doubtful =
            |&node: &u32| prospects.iter().any(|it| it.at_worst.is_stuck(node, is_cut));
        let consulted =
            |node| map.edges(node).iter().fold(0, |all, &edge| all | map.label(edge).consulted);
        let blamed =
            map.visited().filter(is_doubtful).map(consulted).reduce(|all, more| all | more);
        let has_traps = blamed.is_some() && map.visited().any(|node| lost_in(node).is_some());
        if !has_traps && findings.trap.is_none() && blamed.is_some() {
            return blamed;
        }
        // A state that a blow cuts short is excused only if a real run shows it to have a way home.
        let mut unexcused: BTreeSet<_> = (prospects.iter().enumerate())
            .flat_map(|(machine, it)| {
                map.visited().filter_map(move |node| Some((machine, it.at_worst.cut_off(node)?)))
            })
            .collect();

        let method = Method::RealRuns(grain.tracking_all());
        let mut runs = Pass::new(
            self,
            Scope { method, memory: scope.memory.saturating_sub(map.bytes()), ..scope },
        );
        let (mut seen, mut classes) = (0, Vec::new());
        loop {
            for waiting in runs.queue.iter().skip(runs.queue.partition_point(|it| it.node < seen)) {
                let fingerprint = self.lens(scope.method).fingerprint(
                    waiting.shape,
                    &waiting.readings,
                    &mut classes,
                );
                let Some(node) = map.find(&fingerprint) else { continue };
                for (machine, prospect) in prospects.iter().enumerate() {
                    prospect.at_worst.open(node).map(|leaf| unexcused.remove(&(machine, leaf)));
                }
                if let Some(machine) = lost_in(node).filter(|_| findings.trap.is_none()) {
                    let moves = route::moves(&runs.map.ways, runs.map.ways[waiting.node as usize]);
                    findings.trap = Some(trap::in_outline(map, node, machine, moves));
                }
            }
            seen = runs.map.len() as u32;
            let is_met =
                |goal| findings.coverage.contains_key(goal) || runs.coverage.contains_key(goal);
            let seeks_trap = findings.trap.is_none() && (has_traps || !unexcused.is_empty());
            let seeks_fault =
                outline.broken.is_some() && findings.broken.is_none() && runs.broken.is_none();
            let seeks_goal = !is_cut && !outline.coverage.keys().all(is_met);
            if !((seeks_trap || seeks_fault || seeks_goal) && runs.advance(self)) {
                break;
            }
        }
        findings.add_ways(runs);

        if outline.broken.is_some() && findings.broken.is_none() {
            return Some(DialSet::MAX);
        }
        blamed
            .or((!unexcused.is_empty()).then_some(DialSet::MAX))
            .filter(|_| findings.trap.is_none())
    }
}
