//! A world that is too large to go through tick by tick.
//!
//! Its *outline* has all that the game can do, and some things that it cannot. So an outline with
//! nothing wrong proves the game sound, while anything wrong in it has yet to be seen in a real run.

use std::collections::BTreeSet;

use multistate::Drive;

use super::escape::{Escapes, Luck, Outlook};
use super::map::Map;
use super::pass::Pass;
use super::{Findings, Method, Scope, Searcher, trap};
use crate::gap::Gap;
use crate::route;
use crate::time::{DialSet, Grain};

/// What an outline leaves open about getting home.
struct Doubts<'m> {
    /// For each machine.
    at_best: Vec<Outlook<'m>>,
    at_worst: Vec<Outlook<'m>>,
    is_partial: bool,
    /// If bad luck can leave a machine stuck, the forgotten cooldowns that are asked there.
    blamed: Option<DialSet>,
    /// Whether there is a situation that no luck can save.
    has_traps: bool,
    /// A leaf that a blow may cut short stays here until a real run shows it to have a way home.
    unexcused: BTreeSet<(usize, &'static str)>,
}

impl<'m> Doubts<'m> {
    fn of(escapes: &Escapes<'m>, map: &Map, machines: usize, is_partial: bool) -> Self {
        let outlooks =
            |luck| Vec::from_iter((0..machines).map(|machine| escapes.outlook(machine, luck)));
        let (at_best, at_worst) = (outlooks(Luck::Best), outlooks(Luck::Worst));
        let is_stuck = |outlooks: &[Outlook<'_>], node| {
            outlooks.iter().any(|it| it.is_stuck(node, is_partial))
        };
        let consulted =
            |node| map.edges(node).iter().fold(0, |all, &edge| all | map.label(edge).consulted);
        let doubtful = map.visited().filter(|&node| is_stuck(&at_worst, node));
        let cut_off = at_worst.iter().enumerate().flat_map(|(machine, outlook)| {
            map.visited().filter_map(move |node| Some((machine, outlook.cut_off(node)?)))
        });
        Self {
            blamed: doubtful.map(consulted).reduce(|all, more| all | more),
            has_traps: map.visited().any(|node| is_stuck(&at_best, node)),
            unexcused: cut_off.collect(),
            at_best,
            at_worst,
            is_partial,
        }
    }

    fn lost_machine(&self, node: u32) -> Option<usize> {
        self.at_best.iter().position(|outlook| outlook.is_stuck(node, self.is_partial))
    }

    /// A real run has come to this situation.
    fn excuse_leaves_of(&mut self, node: u32) {
        for (machine, outlook) in self.at_worst.iter().enumerate() {
            if let Some(leaf) = outlook.open(node) {
                self.unexcused.remove(&(machine, leaf));
            }
        }
    }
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
                findings.situations = outline.map.len();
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
        let escapes = Escapes::new(&outline.map);
        let mut doubts =
            Doubts::of(&escapes, &outline.map, self.model.machines.all.len(), outline.is_cut());
        if doubts.blamed.is_some() && !doubts.has_traps && findings.trap.is_none() {
            return doubts.blamed;
        }
        // Runs that heed the cooldowns find more, and cost far more, so they get only what is left.
        for method in [grain, grain.tracking_all()].map(Method::RealRuns) {
            let memory = scope.memory.saturating_sub(outline.map.bytes());
            let (mut runs, mut seen) = (Pass::new(self, Scope { method, memory, ..scope }), 0);
            loop {
                for waiting in runs.queue.range(runs.queue.partition_point(|it| it.node < seen)..) {
                    let fingerprint = self.lens(scope.method).fingerprint(
                        waiting.shape,
                        &waiting.readings,
                        &mut Vec::new(),
                    );
                    let Some(node) = outline.map.find(&fingerprint) else { continue };
                    doubts.excuse_leaves_of(node);
                    if let Some(machine) =
                        doubts.lost_machine(node).filter(|_| findings.trap.is_none())
                    {
                        let moves =
                            route::moves(&runs.map.ways, runs.map.ways[waiting.node as usize]);
                        findings.trap = Some(trap::in_outline(&outline.map, node, machine, moves));
                    }
                }
                seen = runs.map.len() as u32;
                let is_met =
                    |goal| findings.coverage.contains_key(goal) || runs.coverage.contains_key(goal);
                let seeks_trap =
                    findings.trap.is_none() && (doubts.has_traps || !doubts.unexcused.is_empty());
                let seeks_fault =
                    outline.broken.is_some() && findings.broken.is_none() && runs.broken.is_none();
                let seeks_goal = !outline.is_cut() && !outline.coverage.keys().all(is_met);
                if !((seeks_trap || seeks_fault || seeks_goal) && runs.advance(self)) {
                    break;
                }
            }
            findings.add_ways(runs);
        }
        if outline.broken.is_some() && findings.broken.is_none() {
            return Some(DialSet::MAX);
        }
        let unexcused = (!doubts.unexcused.is_empty()).then_some(DialSet::MAX);
        doubts.blamed.or(unexcused).filter(|_| findings.trap.is_none())
    }
}
