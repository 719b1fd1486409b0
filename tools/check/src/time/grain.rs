//! Which readings count as one.
//!
//! A move depends on a clock only through the edges that it is compared with, and then adds a step to
//! it or restarts it. So the values that are more than a step from every edge all do the same. A run
//! of those is a *stretch*. A cooldown or a slot matters only in whether it has run out.

use std::ops::RangeInclusive;

use multistate::__tools::{Counter, Note};

use super::knowledge::{Clock, ClockFact};
use super::{Dials, Fact, Knowledge};
use crate::shape::{Fingerprint, fingerprint};

/// A bit for each of the first 128 dials. Any others are counted exactly.
pub(crate) type DialSet = u128;

/// Stands for any time left that no one tick uses up.
const LONG: u64 = u32::MAX as u64;
/// Longer steps can leave a stretch in too many ways for skipping it to pay.
const LONGEST_STEP_THAT_SKIPS: u64 = 4;
/// This many ticks in a stretch, each of which changes the shape, show that it drifts.
const DRIFT: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grain {
    /// Only readings that can never differ in what they do count as one.
    Exact,
    Coarse {
        skips_stretches: bool,
        /// The cooldowns of which it knows whether they are running. It forgets the rest.
        tracked: DialSet,
    },
}

impl Grain {
    pub(crate) const COARSEST: Self = Self::Coarse { skips_stretches: true, tracked: 0 };

    /// The next to try, where this one has left a doubt in which these cooldowns had a part.
    pub(crate) fn finer(self, blamed: DialSet) -> Option<Self> {
        match self {
            Self::Coarse { skips_stretches, tracked } if blamed & !tracked != 0 => {
                Some(Self::Coarse { skips_stretches, tracked: tracked | blamed })
            }
            Self::Coarse { skips_stretches: true, tracked } => {
                Some(Self::Coarse { skips_stretches: false, tracked })
            }
            _ => None,
        }
    }

    pub(crate) fn tracking_all(self) -> Self {
        match self {
            Self::Coarse { skips_stretches, .. } => {
                Self::Coarse { skips_stretches, tracked: DialSet::MAX }
            }
            Self::Exact => self,
        }
    }
}

/// What a reading counts as.
#[derive(Clone, PartialEq)]
enum Class {
    One(u64),
    /// With a name that is the same in each round of a beat.
    Stretch(u64, RangeInclusive<u64>),
    Running,
    Forgotten,
}

/// A grain, with all that is needed to look through it.
#[derive(Clone, Copy)]
pub(crate) struct Lens<'l> {
    pub(crate) dials: &'l Dials,
    pub(crate) knowledge: &'l Knowledge,
    pub(crate) grain: Grain,
}

impl Lens<'_> {
    pub(crate) fn fingerprint(
        self,
        shape: Fingerprint,
        readings: &[u64],
        bytes: &mut Vec<u8>,
    ) -> Fingerprint {
        bytes.clear();
        bytes.extend_from_slice(&shape[0].to_le_bytes());
        bytes.extend_from_slice(&shape[1].to_le_bytes());
        for dial in 0..readings.len() {
            match self.class(dial, readings) {
                Class::One(name) | Class::Stretch(name, _) => {
                    bytes.extend_from_slice(&name.to_le_bytes())
                }
                Class::Running => bytes.extend_from_slice(&LONG.to_le_bytes()),
                Class::Forgotten => {}
            }
        }
        fingerprint(bytes)
    }

    /// Readings that between them do, in a tick, all that any which count as these could. The first
    /// does so alone in any other move. Forgotten cooldowns are running in all of them.
    pub(crate) fn variations(self, readings: &[u64]) -> Vec<Vec<u64>> {
        let mut all = vec![readings.to_vec()];
        for dial in 0..readings.len() {
            let (usual, others): (_, Vec<u64>) =
                match (self.class(dial, readings), self.dials.all[dial].counter) {
                    (Class::One(_), _) => continue,
                    (Class::Forgotten, _) => (LONG, Vec::new()),
                    (Class::Running, Counter::Kept) => (LONG, self.knowledge.steps.clone()),
                    (Class::Running, _) => (LONG, vec![1]),
                    (Class::Stretch(_, stretch), _) => (
                        *stretch.start(),
                        stretch.rev().take(self.knowledge.longest_step() as usize).collect(),
                    ),
                };
            all.iter_mut().for_each(|variation| variation[dial] = usual);
            for index in 0..all.len() {
                for &other in &others {
                    let mut variation = all[index].clone();
                    variation[dial] = other;
                    all.push(variation);
                }
            }
        }
        all
    }

    /// The forgotten cooldowns that a move has asked, and found running.
    pub(crate) fn consulted(self, readings: &[u64], notes: &[(usize, Note)]) -> DialSet {
        let mut consulted = 0;
        for &(machine, note) in notes {
            if let Note::CoolingDown { state } = note
                && let Some(dial) = self.dials.find(machine, Counter::Cooldown(state))
                && self.class(dial, readings) == Class::Forgotten
            {
                consulted |= 1 << dial;
            }
        }
        consulted
    }

    /// The dials that a tick has moved on, though they still count as they did. None can do so for ever.
    pub(crate) fn progress(self, before: &[u64], after: &[u64]) -> DialSet {
        let mut progress = 0;
        for dial in 0..before.len() {
            let (old, new) = (before[dial], after[dial]);
            let has_moved_on = old != new
                && old.abs_diff(new) <= self.knowledge.longest_step()
                && match self.class(dial, before) {
                    Class::Stretch(_, stretch) => new > old && stretch.contains(&new),
                    Class::Running => (1..old).contains(&new),
                    Class::One(_) | Class::Forgotten => false,
                };
            if has_moved_on {
                progress |= 1 << dial;
            }
        }
        progress
    }

    /// Counts, for each clock, the ticks in its present stretch that have changed the shape. `reshaping`
    /// is the progress of the latest move, if that was one. Gives the fact, if a count is too high.
    pub(crate) fn count_drift(
        self,
        drift: &mut [u8],
        readings: &[u64],
        reshaping: DialSet,
    ) -> Option<Fact> {
        let mut fact = None;
        for (dial, count) in drift.iter_mut().enumerate() {
            let Class::Stretch(_, stretch) = self.class(dial, readings) else {
                *count = 0;
                continue;
            };
            *count = count.saturating_add((reshaping >> dial & 1) as u8);
            if u64::from(*count) > DRIFT.min(stretch.end() - stretch.start()) {
                fact =
                    Some(Fact::Clock(dial, self.dials.meaning(dial, readings), ClockFact::Drifts));
            }
        }
        fact
    }

    fn class(self, dial: usize, readings: &[u64]) -> Class {
        let value = readings[dial];
        let (skips, tracked) = match self.grain {
            Grain::Coarse { skips_stretches, tracked }
                if dial < DialSet::BITS as usize && !self.knowledge.is_seen[dial] =>
            {
                (skips_stretches, Some(tracked))
            }
            _ => (false, None),
        };
        match (self.dials.all[dial].counter, tracked) {
            (Counter::Cooldown(_), Some(tracked)) if tracked >> dial & 1 == 0 => Class::Forgotten,
            (Counter::Cooldown(_) | Counter::Kept, Some(_)) if value > 0 => Class::Running,
            (Counter::Cooldown(_) | Counter::Kept, _) => Class::One(value),
            (Counter::Clock(_), _) => self.class_of_clock(self.clock(dial, readings), value, skips),
            (Counter::Unseen(clock), _) => {
                let own = self.dials.find(self.dials.all[dial].machine, Counter::Clock(clock));
                let clock = self.clock(own.expect("a window has its clock"), readings);
                // All that matters is which windows it has passed.
                let passed = clock.edges.partition_point(|&edge| edge <= value) as u64;
                Class::One(if clock.is_read {
                    value.min(self.last_distinct(clock) + 2)
                } else {
                    passed
                })
            }
            // The leaf is in the shape, and every draw is tried.
            (Counter::Leaf | Counter::Fixed | Counter::Dice, _) => Class::One(0),
        }
    }

    fn clock(&self, dial: usize, readings: &[u64]) -> &Clock {
        &self.knowledge.clocks[dial][self.dials.meaning(dial, readings)]
    }

    /// Above this, only a beat tells two values apart. An overshoot is less than a step.
    fn last_distinct(self, clock: &Clock) -> u64 {
        let last = clock.edges.last().unwrap_or(&0) + self.knowledge.longest_step() - 1;
        if clock.is_read { last.max(self.knowledge.last_read()) } else { last }
    }

    fn class_of_clock(self, clock: &Clock, value: u64, skips: bool) -> Class {
        if clock.edges.is_empty() && clock.periods.is_empty() && !clock.is_read {
            return Class::One(0);
        }
        let (step, later) = (self.knowledge.longest_step(), self.last_distinct(clock) + 1);
        let name = |value: u64| match value.checked_sub(later) {
            Some(beyond) => later + beyond % clock.periods.iter().copied().fold(1, common_multiple),
            None => value,
        };
        if !skips || clock.is_read || clock.drifts || step > LONGEST_STEP_THAT_SKIPS {
            return Class::One(name(value));
        }
        let (mut previous, mut next) = (0, u64::MAX);
        for &edge in &clock.edges {
            if edge <= value { previous = edge } else { next = next.min(edge) }
        }
        for &period in &clock.periods {
            previous = previous.max(value - value % period);
            next = next.min(value - value % period + period);
        }
        // A tick must end short of the edge, and so must the value after it, which the arms note as unseen.
        let (first, last) = (previous + step, next.saturating_sub(step + 2));
        if next < u64::MAX && first + step <= last && (first..=last).contains(&value) {
            Class::Stretch(name(first), first..=last)
        } else {
            Class::One(name(value))
        }
    }
}

fn common_multiple(one: u64, other: u64) -> u64 {
    let (mut divisor, mut rest) = (one, other);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (one / divisor).saturating_mul(other)
}
