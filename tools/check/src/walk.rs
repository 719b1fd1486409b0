//! Random walks, for worlds that are too big to search.

use fastrand::Rng;
use multistate::Drive;

use crate::moves::Choice;
use crate::progress::Meter;
use crate::search::{Findings, Scope, Trap};
use crate::situation::{Fault, Situation};
use crate::{Explorer, Found, coverage};

/// The most situations that are searched to prove that a walk has ended stuck.
const PROOF_LIMIT: usize = 10_000;

impl<M: Drive<C> + Clone, C: Clone> Explorer<'_, M, C> {
    /// Takes that many random walks of that many moves. The same seed gives the same answer.
    ///
    /// A walk is stuck only if a search from its end, of at most 10,000 situations, proves it. The
    /// first broken walk and the first stuck one are shrunk until no single move can be left out.
    ///
    /// ```
    #[doc = include_str!("door.md")]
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
        let bag = self.biased_bag(rng);
        let (mut situation, mut notes, mut moves) = (self.start.clone(), Vec::new(), Vec::new());
        while moves.len() < length {
            let mut choice = bag[rng.u32(..bag.len() as u32) as usize];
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

    /// Each walk favours some inputs and does without others. With even chances, a long wait or a
    /// long run of presses would almost never come up.
    fn biased_bag(&self, rng: &mut Rng) -> Vec<Choice> {
        let copies = |choice: Choice| {
            let weights = if choice.input == 0 { [1, 8, 64, 512] } else { [0, 1, 1, 16] };
            std::iter::repeat_n(choice, weights[usize::from(rng.u8(..4))])
        };
        Choice::all(&self.inputs).flat_map(copies).collect()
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

    fn trap_after(&self, moves: &[Choice], meter: &mut Meter<'_>) -> Option<Trap> {
        let start = &self.play(moves).0?;
        let scope = Scope { start, limit: self.limit.min(PROOF_LIMIT), ends_at_home: true };
        let trap = self.search(&scope, meter).trap.filter(|trap| trap.moves.is_empty())?;
        Some(Trap { moves: moves.to_vec(), ..trap })
    }
}

/// Leaves out ever shorter runs of moves, for as long as what is left still fails.
fn shrink(mut moves: Vec<Choice>, mut fails: impl FnMut(&[Choice]) -> bool) -> Vec<Choice> {
    loop {
        let before = moves.len();
        // Runs of two and three undo pairs, such as a jump and its landing.
        let halves = std::iter::successors(Some(before / 2), |run| Some(run / 2));
        for run in halves.take_while(|&run| run > 3).chain([3, 2, 1]) {
            let mut start = 0;
            while start + run <= moves.len() {
                let rest = [&moves[..start], &moves[start + run..]].concat();
                if fails(&rest) {
                    moves = rest;
                } else {
                    start += if run > 3 { run } else { 1 };
                }
            }
        }
        if moves.len() == before {
            return moves;
        }
    }
}
