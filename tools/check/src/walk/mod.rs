//! Random walks, for worlds that are too big to search.

mod bias;
mod shrink;

use fastrand::Rng;
use multistate::Drive;

pub(crate) use self::bias::moves;
pub(crate) use self::shrink::shrink;
use crate::machines::MachineSet;
use crate::model::{Fault, Heard, Situation};
use crate::moves::Choice;
use crate::progress::Meter;
use crate::route::Route;
use crate::search::{Findings, Searcher};
use crate::trap::Trap;
use crate::{Explorer, Found, coverage, dice};

/// The most situations that are searched to prove that a walk has ended stuck.
const PROOF_LIMIT: usize = 10_000;
/// The most ticks that are tried before that.
const PATIENCE: usize = 1_000;

impl<'a, M: Drive<C>, C> Explorer<'a, M, C> {
    /// Takes that many random walks of that many moves. The same seed gives the same answer.
    ///
    /// A walk is stuck only if a search from its end, of at most 10,000 situations, proves it. The
    /// first broken walk and the first stuck one are shrunk until no single move can be left out.
    ///
    /// ```
    #[doc = include_str!("../door.md")]
    /// let explorer =
    ///     explore(door, room).events([DoorEvent::Push]).vary("dark", |room| room.has_power = false);
    /// let (seed, walks, moves) = (7, 100, 500);
    /// assert_eq!(explorer.walk(seed, walks, moves).stuck().unwrap().len(), 2);
    /// ```
    pub fn walk(&self, seed: u64, walks: usize, moves: usize) -> Found<M> {
        let (mut rng, searcher, start) =
            (Rng::with_seed(seed), &mut self.searcher(), self.model.source.start());
        let stances = self.model.machines.stances(&start.machine, None);
        let no_moves = || Route::Listed(Vec::new());
        let mut findings = Findings {
            broken: self.model.check_rules(&start).map(|_| no_moves()),
            coverage: coverage::met_at_start(&stances).map(|goal| (goal, no_moves())).collect(),
            walks: Some(walks),
            ..Findings::default()
        };
        for _ in 0..walks {
            let walked = self.wander(&mut rng, moves, &mut findings, &mut searcher.meter);
            if findings.trap.is_none() && self.trap_after(&walked, searcher).is_some() {
                let shrunk = shrink(walked, |moves| self.trap_after(moves, searcher).is_some());
                findings.trap = self.trap_after(&shrunk, searcher);
            }
        }
        Found::new(self, findings)
    }

    /// One walk, up to any panic.
    fn wander(
        &self,
        rng: &mut Rng,
        length: usize,
        findings: &mut Findings,
        meter: &mut Meter<'_>,
    ) -> Vec<Choice> {
        let model = &self.model;
        let (mut situation, mut heard, mut walked) =
            (model.source.start(), Heard::default(), Vec::new());
        for mut choice in moves(model.inputs.len(), rng.fork()).take(length) {
            choice.seed = model.dials.have_dice().then(|| rng.u16(..));
            let fault = model.make(choice, &mut situation, &mut heard);
            // Only a draw reads the dice, so any other move replays without its seed.
            choice.seed =
                choice.seed.filter(|_| dice::has_drawn(&heard.notes) || !heard.peeks.is_empty());
            walked.push(choice);
            findings.situations += 1;
            meter.count_moves(1, findings.situations, walked.len());
            for goal in coverage::met_by_move(&heard.notes) {
                if !matches!(findings.coverage.get(&goal), Some(Route::Listed(known)) if known.len() <= walked.len())
                {
                    findings.coverage.insert(goal, Route::Listed(walked.clone()));
                }
            }
            if fault.is_some() && findings.broken.is_none() {
                let is_broken = |moves: &[Choice]| model.play(moves).1.is_some();
                findings.broken = Some(Route::Listed(shrink(walked.clone(), is_broken)));
            }
            if let Some(Fault::Panic(_)) = fault {
                walked.pop();
                break;
            }
        }
        walked
    }

    /// Most walks end in a state that only needs time, which costs a search dearly to find out.
    fn gets_home_by_waiting(&self, mut situation: Situation<M, C>) -> bool {
        let (model, mut heard, mut free) = (&self.model, Heard::default(), 0);
        for _ in 0..PATIENCE {
            let stances = model.stances(&situation, &mut heard.peeks);
            for (number, stance) in stances.iter().enumerate() {
                free |= MachineSet::from(stance.is_home) << number;
            }
            if free == model.machines.everyone() {
                return true;
            }
            if let Some(Fault::Panic(_)) = model.make(Choice::TICK, &mut situation, &mut heard) {
                break;
            }
            free |=
                model.passage(&model.inputs[0], &heard.notes, &stances, &situation.machine).home;
        }
        false
    }

    fn trap_after(&self, moves: &[Choice], searcher: &mut Searcher<'_, 'a, M, C>) -> Option<Trap> {
        let (end, fault) = self.model.play(moves);
        if matches!(fault, Some(Fault::Panic(_))) || self.gets_home_by_waiting(end) {
            return None;
        }
        searcher.trap_after(moves, self.limit.min(PROOF_LIMIT), self.memory)
    }
}
