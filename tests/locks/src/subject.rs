//! Brute force and the checker for one compiled tree, with its type erased.

use std::marker::PhantomData;

use multistate::Id;

use crate::blueprint::{Blueprint, Name};
use crate::brute::{self, Search, Verdict};
use crate::case::{Case, Move};
use crate::tree::Tree;

pub(crate) trait Subject: Sync {
    fn blueprint(&self) -> &'static Blueprint;
    /// `None` if the case has more situations than the limit.
    fn solve(&self, case: &Case, limit: usize) -> Option<Box<dyn Solved>>;
}

/// A case that brute force has been through.
pub(crate) trait Solved {
    fn verdict(&self) -> &Verdict;
    fn check(&self, mode: Mode) -> Answer;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mode {
    pub(crate) skips_time: bool,
    pub(crate) is_parallel: bool,
}

impl Mode {
    pub(crate) const EXACT: Self = Self { skips_time: false, is_parallel: false };
    pub(crate) const SKIPPING: Self = Self { skips_time: true, is_parallel: false };
}

/// What the checker said.
pub(crate) struct Answer {
    pub(crate) is_complete: bool,
    pub(crate) stuck_length: Option<usize>,
    /// Brute force's number for the situation that the stuck trace ends in.
    pub(crate) stuck_end: Option<usize>,
    pub(crate) broken_length: Option<usize>,
    pub(crate) unreached: Vec<Name>,
    pub(crate) report: String,
}

pub(crate) struct Compiled<T>(pub(crate) PhantomData<fn() -> T>);

impl<T: Tree> Subject for Compiled<T> {
    fn blueprint(&self) -> &'static Blueprint {
        T::BLUEPRINT
    }

    fn solve(&self, case: &Case, limit: usize) -> Option<Box<dyn Solved>> {
        let (search, verdict) = brute::search::<T>(case, limit)?;
        Some(Box::new(Solution { case: case.clone(), search, verdict }))
    }
}

struct Solution<T> {
    case: Case,
    search: Search<T>,
    verdict: Verdict,
}

impl<T: Tree> Solved for Solution<T> {
    fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    fn check(&self, mode: Mode) -> Answer {
        let without_rule = || {
            let mut world = self.case.world();
            let explorer = multistate_check::explore(T::spawn(&mut world), world)
                .tick_step(self.case.step)
                .exact_limit(if mode.skips_time { 0 } else { usize::MAX });
            self.case.moves.iter().fold(explorer, |explorer, &next| match next {
                Move::Tick(step) => explorer.tick_by(step),
                Move::Event(event) => explorer.events([event]),
                Move::Hazard(event) => explorer.hazards([event]),
                Move::Vary(vary) => {
                    explorer.vary(format!("{vary:?}"), move |world| vary.apply(world))
                }
                Move::TrySet(target) => explorer.try_set(T::target(target)),
                Move::ForceSet(target) => explorer.force_set(T::target(target)),
            })
        };
        let explorer = self.case.rule.into_iter().fold(without_rule(), |explorer, rule| {
            explorer.always("the rule", move |tree, world| {
                rule.holds(tree.part(rule.machine).leaf(), world)
            })
        });
        let found = if mode.is_parallel { explorer.par_run() } else { explorer.run() };
        Answer {
            is_complete: found.is_complete(),
            stuck_length: found.stuck().map(|trace| trace.moves().len()),
            // `replay` would panic at a broken rule.
            stuck_end: found
                .stuck()
                .and_then(|trace| self.search.find(without_rule().replay(trace))),
            broken_length: found.broken().map(|trace| trace.moves().len()),
            unreached: found.unreached().iter().map(|leaf| leaf.name()).collect(),
            report: found.to_string(),
        }
    }
}
