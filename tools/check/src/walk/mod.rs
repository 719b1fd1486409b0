//! Random walks, for worlds that are too big to search.

mod bias;
mod shrink;

use fastrand::Rng;
use multistate::Drive;

use self::shrink::shrink;
use crate::moves::Choice;
use crate::progress::Meter;
use crate::search::{Findings, Scope};
use crate::situation::{Fault, Situation};
use crate::trap::Trap;
use crate::{Explorer, Found, coverage};

/// The most situations that are searched to prove that a walk has ended stuck.
const PROOF_LIMIT: usize = 10_000;
/// The most ticks that are tried before that.
const PATIENCE: usize = 1_000;

impl<M: Drive<C> + Clone, C: Clone> Explorer<'_, M, C> {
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
        let (mut rng, meter) = (Rng::with_seed(seed), &mut self.meter());
        let mut stances = Vec::new();
        self.machines.look(&self.start.machine, &mut stances);
        let mut findings = Findings {
            broken: self.check_rules(&self.start).map(|_| Vec::new()),
            coverage: coverage::met_at_start(&stances).map(|goal| (goal, Vec::new())).collect(),
            walks: Some(walks),
            ..Findings::default()
        };
        for _ in 0..walks {
            let walked = self.wander(&mut rng, moves, &mut findings, meter);
            if findings.trap.is_none() && self.trap_after(&walked, meter).is_some() {
                let shrunk = shrink(walked, |moves| self.trap_after(moves, meter).is_some());
                findings.trap = self.trap_after(&shrunk, meter);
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
        let (mut situation, mut notes, mut moves) = (self.start.clone(), Vec::new(), Vec::new());
        for mut choice in bias::moves(&self.inputs, rng.fork()).take(length) {
            choice.seed = self.machines.have_dice.then(|| rng.u16(..));
            let fault = self.make(choice, &mut situation, &mut notes);
            // Only a draw reads the dice, so any other move replays without its seed.
            choice.seed = choice.seed.filter(|_| crate::dice::has_drawn(&notes));
            moves.push(choice);
            findings.situations += 1;
            meter.count_move(findings.situations, moves.len());
            for goal in coverage::met_by_move(&self.machines, &notes) {
                if findings.coverage.get(&goal).is_none_or(|known| known.len() > moves.len()) {
                    findings.coverage.insert(goal, moves.clone());
                }
            }
            if fault.is_some() && findings.broken.is_none() {
                let is_broken = |moves: &[Choice]| self.play(moves).1.is_some();
                findings.broken = Some(shrink(moves.clone(), is_broken));
            }
            if let Some(Fault::Panic(_)) = fault {
                moves.pop();
                break;
            }
        }
        moves
    }

    /// Where the moves lead, and the first fault on the way. They end at a panic.
    fn play(&self, moves: &[Choice]) -> (Option<Situation<M, C>>, Option<Fault>) {
        let (mut situation, mut notes, mut first) = (self.start.clone(), Vec::new(), None);
        for &choice in moves {
            match self.make(choice, &mut situation, &mut notes) {
                panic @ Some(Fault::Panic(_)) => return (None, first.or(panic)),
                fault => first = first.or(fault),
            }
        }
        (Some(situation), first)
    }

    /// Most walks end in a state that only needs time, which costs a search dearly to find out.
    fn gets_home_by_waiting(&self, mut situation: Situation<M, C>) -> bool {
        let (mut notes, mut stances) = (Vec::new(), Vec::new());
        for _ in 0..PATIENCE {
            self.machines.look(&situation.machine, &mut stances);
            if stances.iter().all(|stance| stance.is_home) {
                return true;
            }
            if let Some(Fault::Panic(_)) = self.make(Choice::TICK, &mut situation, &mut notes) {
                break;
            }
        }
        false
    }

    fn trap_after(&self, moves: &[Choice], meter: &mut Meter<'_>) -> Option<Trap> {
        let start = &self.play(moves).0?;
        if self.gets_home_by_waiting(start.clone()) {
            return None;
        }
        let scope = Scope { start, limit: self.limit.min(PROOF_LIMIT), ends_at_home: true };
        let trap = self.search(&scope, meter).trap.filter(|trap| trap.moves.is_empty())?;
        let from_start = |(leaf, rest): (_, Vec<_>)| (leaf, [moves, &rest].concat());
        let leaves = trap.leaves.into_iter().map(from_start).collect();
        Some(Trap { moves: moves.to_vec(), machine: trap.machine, leaves })
    }
}
