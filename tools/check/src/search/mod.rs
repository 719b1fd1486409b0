//! The breadth-first search.

mod horizon;
mod map;
mod pass;

use std::collections::BTreeSet;

use multistate::Drive;

use self::horizon::Horizon;
use self::pass::Pass;
use crate::coverage::Coverage;
use crate::moves::Choice;
use crate::progress::Meter;
use crate::situation::Situation;
use crate::trap::Trap;
use crate::{Explorer, Found};

/// Why some situations may have been missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Limit,
    Memory,
    Horizon,
    RareDraw,
}

/// What a search or a set of walks came upon, before it is put into words.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) broken: Option<Vec<Choice>>,
    pub(crate) trap: Option<Trap>,
    pub(crate) coverage: Coverage<Vec<Choice>>,
    pub(crate) gaps: BTreeSet<Gap>,
    pub(crate) situations: usize,
    /// How many random walks there were, if it was not a search.
    pub(crate) walks: Option<usize>,
}

/// Where a search begins and ends.
pub(crate) struct Scope<'s, M, C> {
    pub(crate) start: &'s Situation<M, C>,
    pub(crate) limit: usize,
    /// Whether it only asks if the start is stuck, and so ends once every machine has been home.
    pub(crate) ends_at_home: bool,
}

impl<M: Drive<C> + Clone, C: Clone> Explorer<'_, M, C> {
    /// Tries every order of the moves, breadth first. The answer is the same on every run.
    ///
    /// A draw from a random multi is tried with each member that could come up.
    pub fn run(&self) -> Found<M> {
        let scope = Scope { start: &self.start, limit: self.limit, ends_at_home: false };
        Found::new(self, self.search(&scope, &mut self.meter()))
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter::new(M::GRAPH.name(), self.on_progress.as_deref())
    }

    pub(crate) fn search(&self, scope: &Scope<'_, M, C>, meter: &mut Meter<'_>) -> Findings {
        let (mut horizon, mut patience) = (Horizon::new(self.horizon), 0);
        loop {
            let mut pass = Pass::new(self, scope, horizon);
            // A stale pass goes on until it is twice as large as the last, to meet more bounds.
            // So however many bounds there are, the passes that are thrown away cost little.
            while !(pass.horizon.is_stale && pass.len() >= patience) && pass.expand_next(meter) {}
            if !pass.horizon.is_stale || pass.is_cut() && pass.len() < patience {
                return pass.findings();
            }
            (horizon, patience) = (pass.horizon.afresh(), 2 * pass.len());
        }
    }
}
