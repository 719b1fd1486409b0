//! One question for the checker: a table for a tree, the moves, and perhaps a rule.

use std::fmt::{self, Display};

use crate::blueprint::{Blueprint, Name};
use crate::slot::Slot;
use crate::tree::Fold;
use crate::world::{Condition, Effect, Entry, Input, Speed, Table, World};

#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) blueprint: &'static Blueprint,
    pub(crate) table: Vec<Entry>,
    pub(crate) is_lit: bool,
    /// The step of the plain tick.
    pub(crate) step: u32,
    /// Those beside the plain tick.
    pub(crate) moves: Vec<Move>,
    pub(crate) rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Tick(u32),
    Event(Input),
    Hazard(Input),
    Vary(Vary),
    /// With the name of one of the outermost machine's targets.
    TrySet(Name),
    ForceSet(Name),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Vary {
    Undergo(Effect),
    /// Between this speed and the normal one.
    SwitchSpeed(Speed),
}

impl Vary {
    pub(crate) fn apply(self, world: &mut World) {
        match self {
            Self::Undergo(effect) => world.undergo(effect),
            Self::SwitchSpeed(speed) if world.speed == speed => world.speed = Speed::Normal,
            Self::SwitchSpeed(speed) => world.speed = speed,
        }
    }
}

/// Whenever the machine is in the leaf, the world meets the condition.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    pub(crate) machine: usize,
    pub(crate) leaf: Name,
    pub(crate) condition: Condition,
}

impl Rule {
    pub(crate) fn holds(self, leaf: Name, world: &World) -> bool {
        leaf != self.leaf || world.meets(self.condition)
    }
}

impl Case {
    pub(crate) fn world(&self) -> World {
        let table = Table(self.table.as_slice().into());
        World { is_lit: self.is_lit, is_wet: false, hp: 2, speed: Speed::Normal, table }
    }

    pub(crate) fn fold(&self, machine: usize) -> Fold {
        let steps =
            self.moves.iter().map(|next| if let Move::Tick(step) = next { *step } else { 0 });
        let is_doubled = self.moves.contains(&Move::Vary(Vary::SwitchSpeed(Speed::Double)));
        let longest_step = steps.fold(self.step, u32::max) * if is_doubled { 2 } else { 1 };

        let (mut latest, mut beat) = (0, 1);
        let entries = self.blueprint.slots.iter().zip(&self.table);
        for (&(_, slot), &entry) in entries.filter(|((reader, _), _)| *reader == machine) {
            match (slot, entry) {
                (Slot::Cooldown | Slot::Buffer, _) | (_, Entry::If(_) | Entry::Do(_)) => {}
                (Slot::Period, Entry::Time(period)) => beat = common_multiple(beat, period.max(1)),
                (_, Entry::Time(time) | Entry::Range(_, time)) => latest = latest.max(time),
                (_, Entry::Window(start, end)) => latest = latest.max(end.unwrap_or(start)),
            }
        }
        Fold { clock_top: latest + longest_step + 1, age_top: longest_step + 1, beat }
    }
}

fn common_multiple(first: u32, second: u32) -> u32 {
    (1..=second)
        .map(|times| first * times)
        .find(|multiple| multiple % second == 0)
        .expect("the product is one")
}

impl Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { blueprint, step, moves, rule, .. } = self;
        writeln!(
            out,
            "MULTISTATE_SEED={} MULTISTATE_MACHINES=1\n{}",
            blueprint.seed, blueprint.declaration
        )?;
        write!(out, "The table, less what is `If(Never)`:")?;
        for (slot, entry) in self.table.iter().enumerate() {
            if *entry != Entry::If(Condition::Never) {
                write!(out, " {slot}: {entry:?},")?;
            }
        }
        writeln!(out, "\n{:?}\nTicks of {step}, and {moves:?}\nThe rule: {rule:?}", self.world())
    }
}
