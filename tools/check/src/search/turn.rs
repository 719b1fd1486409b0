//! One situation's turn: every move is made from it. A turn only reads the search, so several can
//! be taken at once.

use multistate::Drive;

use super::map::{Label, Map};
use super::{Method, Scope};
use crate::coverage::{self, Coverage, Goal};
use crate::dice::{self, Draws};
use crate::gap::Gap;
use crate::home::Stance;
use crate::machines::MachineSet;
use crate::model::{Fault, Heard, Model, Situation, Source};
use crate::moves::{Choice, Deed};
use crate::route::Way;
use crate::shape::{Bytes, Fingerprint};
use crate::time::{DialSet, Fact, Lens, set_readings};

/// The first situations are looked at after each move, to see whether their clones share anything.
const CLOSELY_WATCHED: u32 = 256;
/// Later ones are looked at once in this many turns.
const WATCHED: u32 = 16;
/// The most ticks that a real run waits for something to happen.
const LONGEST_WAIT: u32 = 100_000;

/// A situation that waits for its turn.
pub(super) struct Waiting<M, C> {
    /// `None` if it cannot be cloned, and so is made again from its recipe.
    pub(super) situation: Option<Situation<M, C>>,
    pub(super) recipe: Option<u32>,
    pub(super) shape: Fingerprint,
    pub(super) readings: Vec<u64>,
    /// See `Lens::count_drift`. Empty unless this is an outline.
    pub(super) drift: Vec<u8>,
    /// The machines for which the way here was barred.
    pub(super) struck: MachineSet,
    pub(super) heap: usize,
    pub(super) node: u32,
    pub(super) depth: u32,
}

/// One move on the way to a shape, after the recipe with that number.
pub(super) struct Recipe {
    pub(super) after: Option<u32>,
    pub(super) readings: Vec<u64>,
    pub(super) choice: Choice,
}

/// All that a turn reads.
pub(super) struct Board<'b, 'a, M: Drive<C>, C> {
    pub(super) model: &'b Model<'a, M, C>,
    pub(super) scope: Scope<'b>,
    pub(super) lens: Lens<'b>,
    pub(super) map: &'b Map,
    pub(super) recipes: &'b [Recipe],
    pub(super) coverage: &'b Coverage<Way>,
    /// In a proof for a walk, the machines that are known to get home.
    pub(super) free: MachineSet,
}

/// All that it has found.
pub(super) struct Turn<M, C> {
    pub(super) node: u32,
    pub(super) depth: u32,
    pub(super) struck: MachineSet,
    pub(super) stances: Vec<Stance>,
    pub(super) outcomes: Vec<Outcome<M, C>>,
    pub(super) goals: Vec<(Goal, Way)>,
    pub(super) broken: Option<Way>,
    pub(super) facts: Vec<Fact>,
    pub(super) gaps: Vec<Gap>,
    pub(super) moves: u64,
    pub(super) is_explored: bool,
}

pub(super) struct Outcome<M, C> {
    pub(super) way: Way,
    pub(super) label: Label,
    pub(super) to: Destination<M, C>,
}

pub(super) enum Destination<M, C> {
    Known(u32),
    New(Box<Arrival<M, C>>),
}

pub(super) struct Arrival<M, C> {
    pub(super) fingerprint: Fingerprint,
    pub(super) waiting: Waiting<M, C>,
    pub(super) recipe: Option<Recipe>,
    /// What it shows, if it is really new.
    pub(super) drifts: Option<Fact>,
}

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

impl<M: Drive<C>, C> Board<'_, '_, M, C> {
    pub(super) fn take_turn(&self, from: Waiting<M, C>) -> Turn<M, C> {
        let mut heard = Heard::default();
        let stances = match &from.situation {
            Some(situation) => self.model.stances(situation, &mut heard.peeks),
            None => self.model.stances(&self.copy(&from, &from.readings), &mut heard.peeks),
        };
        let Waiting { node, depth, struck, .. } = from;
        let mut turn = Turn {
            node,
            depth,
            struck,
            stances,
            outcomes: Vec::new(),
            goals: Vec::new(),
            broken: None,
            facts: Vec::new(),
            gaps: Vec::new(),
            moves: 0,
            is_explored: false,
        };
        let Model { machines, dials, .. } = self.model;
        self.lens.knowledge.hear(machines, dials, &from.readings, &heard, &mut turn.facts);
        if self.lens.knowledge.is_blind(dials, &from.readings) {
            turn.gaps.push(Gap::Horizon);
            return turn;
        }
        if self.scope.ends_at_home && struck | self.free == machines.everyone() {
            return turn;
        }
        turn.is_explored = true;
        let (after, bytes, classes) = Default::default();
        Player { board: self, from, turn, variation: 0, heard, after, bytes, classes }.play()
    }

    /// The situation, with its dials set to these readings.
    fn copy(&self, from: &Waiting<M, C>, readings: &[u64]) -> Situation<M, C> {
        let mut situation = match (&self.model.source, &from.situation) {
            (Source::Cloned(_, copy), Some(situation)) if readings == from.readings => {
                return copy(situation);
            }
            (Source::Cloned(_, copy), Some(situation)) => copy(situation),
            _ => self.make_again(from.recipe),
        };
        set_readings(&mut situation.machine, readings);
        situation
    }

    fn make_again(&self, last: Option<u32>) -> Situation<M, C> {
        let recipe = |number: u32| &self.recipes[number as usize];
        let backward: Vec<_> =
            std::iter::successors(last.map(recipe), |it| it.after.map(recipe)).collect();
        let (mut situation, mut heard) = (self.model.play(self.scope.before).0, Heard::default());
        for Recipe { readings, choice, .. } in backward.into_iter().rev() {
            set_readings(&mut situation.machine, readings);
            self.model.make(*choice, &mut situation, &mut heard);
        }
        situation
    }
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
            readings[dial as usize] = 0;
            self.vary_cooldowns(choice, &readings, settled);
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
        let passage = model.passage(input, &self.heard.notes, &situation.machine);
        let label =
            Label { input: choice.input, variation: self.variation, passage, progress, consulted };
        let mut fingerprint = lens.fingerprint(shape, &self.after, &mut self.classes);

        // Until a dial has left its class, each tick of a real run does what this one did.
        let (mut times, mut waited_until) = (1, None);
        let waits =
            matches!(scope.method, Method::RealRuns(_)) && progress != 0 && choice.seed.is_none();
        while waits && times < LONGEST_WAIT && map.find(&fingerprint) == Some(self.from.node) {
            waited_until = Some(self.after.clone());
            model.make(choice, &mut situation, &mut self.heard);
            shape = model.shape(&mut situation, &mut self.after, &mut self.bytes);
            (fingerprint, times) =
                (lens.fingerprint(shape, &self.after, &mut self.classes), times + 1);
        }

        let to = map.find(&fingerprint).map(Destination::Known).unwrap_or_else(|| {
            let before = waited_until.as_deref().unwrap_or(readings);
            Destination::New(Box::new(self.arrival(
                situation,
                [fingerprint, shape],
                (before, choice),
                label,
            )))
        });
        self.turn.outcomes.push(Outcome { way: Some((self.from.node, choice, times)), label, to });
        consulted
    }

    fn arrival(
        &mut self,
        situation: Situation<M, C>,
        [fingerprint, shape]: [Fingerprint; 2],
        (before, choice): (&[u64], Choice),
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
        let recipe = (situation.is_none() && is_reshaped).then(|| Recipe {
            after: from.recipe,
            readings: before.to_vec(),
            choice,
        });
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
