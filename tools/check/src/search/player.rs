//! Makes every move from one situation, in every way that it can turn out.

use multistate::Drive;

use super::Method;
use super::map::Label;
use super::turn::{Arrival, Board, Destination, Outcome, Recipe, Turn, Waiting};
use crate::coverage;
use crate::dice::{self, Draws};
use crate::gap::Gap;
use crate::model::{Fault, Heard, Situation};
use crate::moves::{Choice, Deed};
use crate::shape::{Bytes, Fingerprint};
use crate::time::DialSet;

/// The first situations are looked at after each move, to see whether their clones share anything.
const CLOSELY_WATCHED: u32 = 256;
/// Later ones are looked at once in this many turns.
const WATCHED: u32 = 16;
/// The most ticks that a real run waits for something to happen.
const LONGEST_WAIT: u32 = 100_000;

struct Player<'p, 'b, 'a, M: Drive<C>, C> {
    board: &'p Board<'b, 'a, M, C>,
    from: Waiting<M, C>,
    turn: Turn<M, C>,
    variation: u32,
    // These are about the latest move.
    heard: Heard,
    after: Vec<u64>,
    bytes: Bytes,
    classes: Vec<u8>,
}

pub(super) fn play<M: Drive<C>, C>(
    board: &Board<'_, '_, M, C>,
    from: Waiting<M, C>,
    turn: Turn<M, C>,
) -> Turn<M, C> {
    let (heard, after, bytes, classes) = Default::default();
    Player { board, from, turn, variation: 0, heard, after, bytes, classes }.play()
}

impl<M: Drive<C>, C> Player<'_, '_, '_, M, C> {
    fn play(mut self) -> Turn<M, C> {
        let Board { model, scope, lens, .. } = self.board;
        let variations = match scope.method {
            Method::Outline(_) => lens.variations(&self.from.readings),
            Method::Exact | Method::RealRuns(_) => vec![self.from.readings.clone()],
        };
        for (choice, input) in Choice::all(&model.inputs).zip(&model.inputs) {
            let tried = if let Deed::Tick(_) = input.deed { variations.len() } else { 1 };
            let earlier = self.turn.outcomes.len();
            self.variation = 0;
            variations[..tried]
                .iter()
                .for_each(|readings| self.vary_cooldowns(choice, readings, 0));
            if let [Outcome { to: Destination::Known(to), label, .. }] =
                self.turn.outcomes[earlier..]
                && (to, label.passage.home, label.progress) == (self.from.node, 0, 0)
            {
                self.turn.outcomes.pop();
            }
            if self.from.node < CLOSELY_WATCHED {
                self.look_for_sharing();
            }
        }
        if self.from.node.is_multiple_of(WATCHED) {
            self.look_for_sharing();
        }
        self.turn
    }

    /// Moves are made on clones, so the situation itself must be as it was.
    fn look_for_sharing(&mut self) {
        if let Some(situation) = &mut self.from.situation
            && self.board.model.shape(situation, &mut self.after, &mut self.bytes)
                != self.from.shape
        {
            self.turn.gaps.push(Gap::Shared);
        }
    }

    /// Makes the move, and again with each forgotten cooldown over that it asks, unless that is `settled`.
    fn vary_cooldowns(&mut self, choice: Choice, readings: &[u64], mut settled: DialSet) {
        let mut consulted = self.vary_draws(choice, readings) & !settled;
        self.variation += 1;
        while consulted != 0 {
            let dial = consulted.trailing_zeros();
            (consulted, settled) = (consulted & !(1 << dial), settled | 1 << dial);
            let mut readings = readings.to_vec();
            // A host's arm can ask an inner machine's cooldown before the tick that ends it.
            let may_end_midway = self.board.model.dials.all[dial as usize].machine > 0;
            for time_left in 0..=u64::from(may_end_midway) {
                readings[dial as usize] = time_left;
                self.vary_cooldowns(choice, &readings, settled);
            }
        }
    }

    /// Gives the forgotten cooldowns that the move asks.
    fn vary_draws(&mut self, choice: Choice, readings: &[u64]) -> DialSet {
        let made = self.make(choice, readings);
        if !dice::has_drawn(&self.heard.notes) {
            return self.follow(choice, readings, made);
        }
        let (mut draws, mut consulted) = (Draws::default(), 0);
        for seed in 0..dice::SEEDS {
            let choice = Choice { seed: Some(seed), ..choice };
            let made = self.make(choice, readings);
            consulted |= self.board.lens.consulted(readings, &self.heard.notes);
            if draws.add(&self.heard.notes) {
                self.follow(choice, readings, made);
            }
            if draws.are_exhausted() {
                return consulted;
            }
        }
        self.turn.gaps.push(Gap::RareDraw);
        self.turn.is_explored = false;
        consulted
    }

    fn make(&mut self, choice: Choice, readings: &[u64]) -> (Situation<M, C>, Option<Fault>) {
        let Board { model, lens, .. } = self.board;
        let mut situation = self.board.copy(&self.from, readings);
        let fault = model.make(choice, &mut situation, &mut self.heard);
        lens.knowledge.hear(
            &model.machines,
            &model.dials,
            readings,
            &self.heard,
            &mut self.turn.facts,
        );
        self.turn.moves += 1;
        (situation, fault)
    }

    /// Records the latest move, and gives the forgotten cooldowns that it asked.
    fn follow(
        &mut self,
        choice: Choice,
        readings: &[u64],
        (mut situation, fault): (Situation<M, C>, Option<Fault>),
    ) -> DialSet {
        let Board { model, scope, lens, map, coverage, .. } = self.board;
        let way = Some((self.from.node, choice, 1));
        let met =
            coverage::met_by_move(&self.heard.notes).filter(|goal| !coverage.contains_key(goal));
        self.turn.goals.extend(met.map(|goal| (goal, way)));
        if fault.is_some() {
            self.turn.broken.get_or_insert(way);
        }
        let consulted = lens.consulted(readings, &self.heard.notes);
        if let Some(Fault::Panic(_)) = fault {
            self.turn.is_explored = false;
            return consulted;
        }

        let input = &model.inputs[choice.input as usize];
        let mut shape = model.shape(&mut situation, &mut self.after, &mut self.bytes);
        if choice.seed.is_none()
            && !self.heard.peeks.is_empty()
            && model.dials.dice_differ(readings, &self.after)
        {
            self.turn.gaps.push(Gap::UnheardDraw);
        }
        let progress =
            if let Deed::Tick(_) = input.deed { lens.progress(readings, &self.after) } else { 0 };
        let passage =
            model.passage(input, &self.heard.notes, &self.turn.stances, &situation.machine);
        let label =
            Label { input: choice.input, variation: self.variation, passage, progress, consulted };
        let mut fingerprint = lens.fingerprint(shape, &self.after, &mut self.classes);

        // A real run waits on through what it knows, for as long as some dial is on its way somewhere else.
        let waits = matches!(scope.method, Method::RealRuns(_)) && choice.seed.is_none();
        let (mut times, mut under_way) = (1, if waits { progress } else { 0 });
        while under_way != 0 && times < LONGEST_WAIT && map.find(&fingerprint).is_some() {
            let before = self.after.clone();
            if let Some(Fault::Panic(_)) = model.make(choice, &mut situation, &mut self.heard) {
                self.turn.broken.get_or_insert(Some((self.from.node, choice, times + 1)));
                return consulted;
            }
            shape = model.shape(&mut situation, &mut self.after, &mut self.bytes);
            fingerprint = lens.fingerprint(shape, &self.after, &mut self.classes);
            (times, under_way) = (times + 1, under_way & lens.progress(&before, &self.after));
        }

        let to = map.find(&fingerprint).map(Destination::Known).unwrap_or_else(|| {
            let recipe =
                Recipe { after: self.from.recipe, readings: readings.to_vec(), choice, times };
            Destination::New(Box::new(self.arrival(situation, [fingerprint, shape], recipe, label)))
        });
        self.turn.outcomes.push(Outcome { way: Some((self.from.node, choice, times)), label, to });
        consulted
    }

    fn arrival(
        &mut self,
        situation: Situation<M, C>,
        [fingerprint, shape]: [Fingerprint; 2],
        recipe: Recipe,
        label: Label,
    ) -> Arrival<M, C> {
        let (Board { model, lens, .. }, from) = (self.board, &self.from);
        let is_reshaped = shape != from.shape;
        if is_reshaped {
            self.turn.gaps.extend(self.bytes.omission().map(Gap::Omission));
        }
        let mut drift = from.drift.clone();
        let drifts =
            lens.count_drift(&mut drift, &self.after, if is_reshaped { label.progress } else { 0 });
        let situation = from.situation.is_some().then_some(situation);
        let recipe = (situation.is_none() && is_reshaped).then_some(recipe);
        let waiting = Waiting {
            heap: situation.as_ref().map_or(0, |situation| model.heap(situation, &mut self.bytes)),
            situation,
            shape,
            readings: self.after.clone(),
            drift,
            struck: from.struck | label.passage.barred,
            depth: from.depth + 1,
            // The search gives it these when it takes it in.
            recipe: from.recipe,
            node: from.node,
        };
        Arrival { fingerprint, waiting, recipe, drifts }
    }
}
