//! What the moves so far have shown about which times matter.
//!
//! A search goes by this to count two readings as one. So when it learns something, it begins again.

use multistate::__tools::{ClockId, Counter, Note, Peek, Peeked};

use super::Dials;
use crate::machines::Machines;
use crate::model::Heard;

/// For how many of the longest steps a clock that is read is followed, in the hope that it restarts.
const PATIENCE: u64 = 128;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fact {
    /// About a dial, in one of its meanings.
    Clock(usize, usize, ClockFact),
    /// The user's code sees this cooldown, or this slot's time.
    IsSeen(usize),
    /// Some machine is ticked by this much.
    Step(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ClockFact {
    Edge(u64),
    Beat(u64),
    IsRead,
    /// Tick after tick changes something else, so no stretch of it can be skipped.
    Drifts,
}

#[derive(Clone, Default)]
pub(super) struct Clock {
    /// In rising order.
    pub(super) edges: Vec<u64>,
    pub(super) periods: Vec<u64>,
    pub(super) is_read: bool,
    pub(super) drifts: bool,
}

#[derive(Clone)]
pub(crate) struct Knowledge {
    /// By dial, and then by meaning.
    pub(super) clocks: Vec<Vec<Clock>>,
    pub(super) is_seen: Vec<bool>,
    /// In rising order, from 1.
    pub(super) steps: Vec<u64>,
    highest_edge: u64,
    horizon: Option<u32>,
}

impl Knowledge {
    pub(crate) fn new(machines: &Machines, dials: &Dials, horizon: Option<u32>) -> Self {
        let meanings = dials.all.iter().map(|dial| match dial.counter {
            Counter::Clock(ClockId::Leaf) => machines.all[dial.machine].leaves.len(),
            Counter::Clock(_) => 1,
            _ => 0,
        });
        Self {
            clocks: meanings.map(|count| vec![Clock::default(); count]).collect(),
            is_seen: vec![false; dials.all.len()],
            steps: vec![1],
            highest_edge: 0,
            horizon,
        }
    }

    pub(super) fn longest_step(&self) -> u64 {
        self.steps[self.steps.len() - 1]
    }

    /// The last value of a clock that the user's code is taken to tell from all later ones.
    pub(super) fn last_read(&self) -> u64 {
        let step = self.longest_step();
        self.horizon.map_or_else(|| (self.highest_edge + step).max(PATIENCE * step), u64::from)
    }

    /// Whether a clock that is read has run on so far that only a `horizon` could tell what it will do.
    pub(crate) fn is_blind(&self, dials: &Dials, readings: &[u64]) -> bool {
        self.horizon.is_none()
            && self.clocks.iter().enumerate().any(|(dial, meanings)| {
                !meanings.is_empty()
                    && meanings[dials.meaning(dial, readings)].is_read
                    && readings[dial] > self.last_read()
            })
    }

    /// Says whether the fact was new.
    pub(crate) fn learn(&mut self, fact: Fact) -> bool {
        if self.knows(fact) {
            return false;
        }
        let insert = |sorted: &mut Vec<u64>, value| {
            sorted.insert(sorted.partition_point(|&it| it < value), value)
        };
        match fact {
            Fact::Step(step) => insert(&mut self.steps, step),
            Fact::IsSeen(dial) => self.is_seen[dial] = true,
            Fact::Clock(dial, meaning, fact) => {
                let clock = &mut self.clocks[dial][meaning];
                match fact {
                    ClockFact::Edge(time) => {
                        insert(&mut clock.edges, time);
                        self.highest_edge = self.highest_edge.max(time);
                    }
                    ClockFact::Beat(period) => clock.periods.push(period),
                    ClockFact::IsRead => clock.is_read = true,
                    ClockFact::Drifts => clock.drifts = true,
                }
            }
        }
        true
    }

    fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::Step(step) => step == 0 || self.steps.contains(&step),
            Fact::IsSeen(dial) => self.is_seen[dial],
            Fact::Clock(dial, meaning, fact) => {
                let clock = &self.clocks[dial][meaning];
                match fact {
                    ClockFact::Edge(time) => clock.edges.contains(&time),
                    ClockFact::Beat(period) => period == 0 || clock.periods.contains(&period),
                    ClockFact::IsRead => clock.is_read,
                    ClockFact::Drifts => clock.drifts,
                }
            }
        }
    }

    /// Adds to `news` what a move from these readings has shown that is not known yet.
    pub(crate) fn hear(
        &self,
        machines: &Machines,
        dials: &Dials,
        readings: &[u64],
        heard: &Heard,
        news: &mut Vec<Fact>,
    ) {
        let mut tell = |fact| {
            if !self.knows(fact) && !news.contains(&fact) {
                news.push(fact);
            }
        };
        for (index, &(machine, note)) in heard.notes.iter().enumerate() {
            let (clock, fact) = match note {
                Note::ClockEdge { clock, time } => (clock, ClockFact::Edge(time)),
                Note::ClockBeat { clock, period } => (clock, ClockFact::Beat(period.into())),
                Note::ClockRead => (ClockId::Leaf, ClockFact::IsRead),
                Note::Scaled(step) => {
                    tell(Fact::Step(step.into()));
                    continue;
                }
                _ => continue,
            };
            let Some(dial) = dials.find(machine, Counter::Clock(clock)) else { continue };
            let entered = heard.notes[..index].iter().rev().find_map(|&(other, note)| match note {
                Note::Changed { next, .. } if other == machine && clock == ClockId::Leaf => {
                    Some(next)
                }
                _ => None,
            });
            let meaning = entered.map_or_else(
                || dials.meaning(dial, readings),
                |leaf| machines.all[machine].leaf(leaf),
            );
            tell(Fact::Clock(dial, meaning, fact));
        }
        heard.peeks.iter().for_each(|&peek| self.facts_of_peek(machines, dials, peek, &mut tell));
    }

    fn facts_of_peek(
        &self,
        machines: &Machines,
        dials: &Dials,
        peek: Peek,
        tell: &mut impl FnMut(Fact),
    ) {
        let namesakes =
            machines.all.iter().enumerate().filter(|(_, it)| it.graph.name() == peek.machine);
        for (number, machine) in namesakes {
            for (index, dial) in dials.all.iter().enumerate() {
                let is_within = dial.machine == number || machine.inside >> dial.machine & 1 == 1;
                let read = |meaning| Fact::Clock(index, meaning, ClockFact::IsRead);
                match (peek.at, dial.counter) {
                    (Peeked::Clock, Counter::Clock(ClockId::Leaf))
                        if dial.machine == number && peek.leaf < machine.leaves.len() =>
                    {
                        tell(read(peek.leaf));
                    }
                    (Peeked::Everything, Counter::Clock(_)) if is_within => {
                        (0..self.clocks[index].len()).for_each(|meaning| tell(read(meaning)));
                    }
                    (Peeked::Everything, Counter::Kept)
                    | (Peeked::Everything | Peeked::Cooldowns, Counter::Cooldown(_))
                        if is_within =>
                    {
                        tell(Fact::IsSeen(index))
                    }
                    _ => {}
                }
            }
        }
    }
}
