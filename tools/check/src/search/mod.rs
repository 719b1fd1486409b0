//! The search: tick by tick while the world is small, and else in outline.

mod audit;
mod escape;
mod map;
mod outline;
mod pass;
mod player;
mod trap;
mod turn;

use std::collections::BTreeSet;
use std::rc::Rc;

use multistate::Drive;
use rayon::prelude::*;

use self::pass::Pass;
use self::turn::{Board, Turn, Waiting};
use crate::coverage::{Coverage, Goal};
use crate::gap::Gap;
use crate::model::{Model, Source};
use crate::moves::{Choice, Deed};
use crate::progress::Meter;
use crate::route::Route;
use crate::shape::{Bytes, Fingerprint};
use crate::time::{Fact, Grain, Knowledge, Lens};
use crate::trap::Trap;
use crate::{Explorer, Found};

/// What a search or a set of walks came upon, before it is put into words.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) broken: Option<Route>,
    pub(crate) trap: Option<Trap>,
    pub(crate) coverage: Coverage<Route>,
    /// The goals that an outline has met, whether or not a real run has.
    pub(crate) unconfirmed: BTreeSet<Goal>,
    pub(crate) gaps: BTreeSet<Gap>,
    pub(crate) situations: usize,
    /// How many random walks there were, if it was not a search.
    pub(crate) walks: Option<usize>,
}

impl Findings {
    /// Takes over the ways that a pass of real moves has found, where it has none yet.
    fn add_ways<M, C>(&mut self, pass: Pass<'_, M, C>) {
        let ways = Rc::new(pass.map.ways);
        let route = |way| Route::Mapped(ways.clone(), way);
        self.broken = self.broken.take().or(pass.broken.map(route));
        for (goal, way) in pass.coverage {
            self.coverage.entry(goal).or_insert_with(|| route(way));
        }
    }

    fn openings(&self) -> Vec<Route> {
        [Route::Listed(Vec::new())].into_iter().chain(self.coverage.values().cloned()).collect()
    }

    /// For gaps that more room would not close. Some leave no finding to be trusted.
    fn give_up(&mut self, gaps: BTreeSet<Gap>) {
        if gaps.contains(&Gap::Shared) {
            *self =
                Self { gaps: [Gap::Shared].into(), situations: self.situations, ..Self::default() };
            return;
        }
        if gaps.iter().any(|gap| matches!(gap, Gap::Omission(_) | Gap::LookAlikes(_))) {
            self.trap = None;
        }
        self.gaps = gaps;
    }
}

#[derive(Clone, Copy)]
enum Method {
    Exact,
    /// Each move is made in every way that the readings which count as one allow.
    Outline(Grain),
    /// It goes on from only the first of those that it meets, and waits in ticks of any number.
    RealRuns(Grain),
}

/// Where a pass begins and ends.
#[derive(Clone, Copy)]
struct Scope<'s> {
    /// The moves that lead to its start.
    before: &'s [Choice],
    method: Method,
    limit: usize,
    memory: usize,
    /// Whether it only asks if the start is stuck, and so ends once every machine has been home.
    ends_at_home: bool,
}

type TakeTurns<'a, M, C> = fn(&Board<'_, 'a, M, C>, Vec<Waiting<M, C>>) -> Vec<Turn<M, C>>;

pub(crate) struct Searcher<'s, 'a, M: Drive<C>, C> {
    model: &'s Model<'a, M, C>,
    knowledge: Knowledge,
    pub(crate) meter: Meter<'s>,
    take_turns: TakeTurns<'a, M, C>,
}

impl<'a, M: Drive<C>, C> Explorer<'a, M, C> {
    /// Tries every order of the moves. The answer is the same on every run.
    pub fn run(&self) -> Found<M> {
        self.search(self.searcher())
    }

    /// [`run`](Self::run) on all cores, with the same answer. `RAYON_NUM_THREADS` limits them.
    ///
    /// ```
    #[doc = include_str!("../door.md")]
    /// explore(door, room).events([DoorEvent::Push]).par_run().assert_ok();
    /// ```
    pub fn par_run(&self) -> Found<M>
    where
        M: Send + Sync,
        C: Send + Sync,
        M::Event: Sync,
        M::Target: Sync,
    {
        self.search(Searcher {
            take_turns: |board, batch| {
                batch.into_par_iter().with_min_len(4).map(|from| board.take_turn(from)).collect()
            },
            ..self.searcher()
        })
    }

    pub(crate) fn searcher(&self) -> Searcher<'_, 'a, M, C> {
        let model = &self.model;
        let mut knowledge = Knowledge::new(&model.machines, &model.dials, self.horizon);
        for input in &model.inputs {
            if let Deed::Tick(step) = input.deed {
                knowledge.learn(Fact::Step(step.into()));
            }
        }
        Searcher {
            model,
            knowledge,
            meter: Meter::new(M::GRAPH.name(), self.on_progress.as_deref()),
            take_turns: |board, batch| {
                batch.into_iter().map(|from| board.take_turn(from)).collect()
            },
        }
    }

    fn search(&self, mut searcher: Searcher<'_, 'a, M, C>) -> Found<M> {
        let (limit, memory) = (self.limit, self.memory);
        let whole =
            Scope { before: &[], method: Method::Exact, limit, memory, ends_at_home: false };
        let start = searcher.start_shape();
        let may_skip = self.exact_limit < limit && self.model.dials.have_time();
        let mut findings = searcher.search_exactly(if may_skip {
            Scope { limit: self.exact_limit, ..whole }
        } else {
            whole
        });
        if may_skip && findings.gaps.remove(&Gap::Limit) && findings.gaps.is_empty() {
            let held = findings.situations * size_of::<crate::route::Way>() * 2;
            if !searcher.search_in_outline(
                Scope { memory: memory.saturating_sub(held), ..whole },
                &mut findings,
            ) {
                drop(findings);
                findings = searcher.search_exactly(whole);
            }
        }
        if matches!(self.model.source, Source::Cloned(..)) && searcher.start_shape() != start {
            findings.give_up([Gap::Shared].into());
        }
        Found::new(self, findings)
    }
}

impl<M: Drive<C>, C> Searcher<'_, '_, M, C> {
    /// The trap that these moves end in, if a search of so many situations proves it one.
    pub(crate) fn trap_after(
        &mut self,
        before: &[Choice],
        limit: usize,
        memory: usize,
    ) -> Option<Trap> {
        let pass = self.complete_pass(Scope {
            before,
            method: Method::Exact,
            limit,
            memory,
            ends_at_home: true,
        });
        let is_sure = !pass.is_stale
            && pass.gaps.iter().all(|gap| gap.is_for_want_of_room() || *gap == Gap::Horizon);
        let trap = trap::nearest(&pass.map, self.model.machines.all.len(), true);
        let trap = trap.filter(|trap| is_sure && trap.moves.is_empty())?;
        let from_start =
            |(leaf, rest): (_, Option<Vec<_>>)| (leaf, rest.map(|rest| [before, &rest].concat()));
        Some(Trap {
            moves: before.to_vec(),
            leaves: trap.leaves.into_iter().map(from_start).collect(),
            ..trap
        })
    }

    fn search_exactly(&mut self, scope: Scope<'_>) -> Findings {
        let pass = self.complete_pass(scope);
        let mut findings = Findings { situations: pass.map.len(), ..Findings::default() };
        let mut gaps = pass.gaps.clone();
        if !pass.is_stale && !gaps.contains(&Gap::Shared) {
            let is_partial = !(0..pass.map.len() as u32).all(|node| pass.map.is_explored(node));
            findings.trap = trap::nearest(&pass.map, self.model.machines.all.len(), is_partial);
            // A search that was cut has no answer to audit, but for a trap.
            if findings.trap.is_some() || !pass.is_cut() {
                let ways = Rc::new(pass.map.ways.clone());
                let openings = [None]
                    .iter()
                    .chain(pass.coverage.values())
                    .map(|&way| Route::Mapped(ways.clone(), way));
                gaps.extend(self.audit(&pass, scope.method, &Vec::from_iter(openings)));
            }
        }
        findings.add_ways(pass);
        findings.give_up(gaps);
        findings
    }

    /// Makes passes until one has learnt nothing new about time, or is cut.
    fn complete_pass<'p>(&mut self, scope: Scope<'p>) -> Pass<'p, M, C> {
        let mut patience = 0;
        loop {
            let mut pass = Pass::new(self, scope);
            // A stale pass goes on until it is twice as large as the last, to learn more. So however
            // much there is to learn, the passes that are thrown away cost little.
            while !(pass.is_stale && pass.map.len() >= patience) && pass.advance(self) {}
            if !pass.is_stale
                || pass.gaps.contains(&Gap::Shared)
                || pass.is_cut() && pass.map.len() < patience
            {
                return pass.ended();
            }
            patience = 2 * pass.map.len();
        }
    }

    fn lens(&self, method: Method) -> Lens<'_> {
        let grain = match method {
            Method::Exact => Grain::Exact,
            Method::Outline(grain) | Method::RealRuns(grain) => grain,
        };
        Lens { dials: &self.model.dials, knowledge: &self.knowledge, grain }
    }

    fn start_shape(&self) -> Fingerprint {
        self.model.shape(&mut self.model.source.start(), &mut Vec::new(), &mut Bytes::default())
    }
}
