//! One situation's turn: what it reads, and what it finds. A turn only reads the search, so several can
//! be taken at once.

use multistate::Drive;

use super::map::{Label, Map};
use super::{Scope, player};
use crate::coverage::{Coverage, Goal};
use crate::gap::Gap;
use crate::home::Stance;
use crate::machines::MachineSet;
use crate::model::{Heard, Model, Situation, Source};
use crate::moves::Choice;
use crate::route::Way;
use crate::shape::Fingerprint;
use crate::time::{Fact, Lens, set_readings};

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

/// A move, made so many times, on the way to a shape, after the recipe with that number.
pub(super) struct Recipe {
    pub(super) after: Option<u32>,
    pub(super) readings: Vec<u64>,
    pub(super) choice: Choice,
    pub(super) times: u32,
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
        player::play(self, from, turn)
    }

    /// The situation, with its dials set to these readings.
    pub(super) fn copy(&self, from: &Waiting<M, C>, readings: &[u64]) -> Situation<M, C> {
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
        for Recipe { readings, choice, times, .. } in backward.into_iter().rev() {
            set_readings(&mut situation.machine, readings);
            (0..*times).for_each(|_| _ = self.model.make(*choice, &mut situation, &mut heard));
        }
        situation
    }
}
