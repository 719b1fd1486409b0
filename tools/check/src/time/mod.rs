//! The numbers in a machine that time moves, and how finely a search tells their values apart.

mod grain;
mod knowledge;

use std::cell::{Cell, RefCell};

use multistate::__tools::{self as tools, ClockId, Counter};
use multistate::Machine;

pub(crate) use self::grain::{DialSet, Grain, Lens};
pub(crate) use self::knowledge::{Fact, Knowledge};

/// A clock, a cooldown, a slot's time or the dice of one machine. Its leaf has a dial too, since
/// what the leaf's clock means depends on it.
#[derive(Clone, Copy)]
pub(crate) struct Dial {
    pub(crate) machine: usize,
    pub(crate) counter: Counter,
    /// The dial of its machine's leaf.
    leaf: usize,
}

/// The dials of all the machines. A *reading* of each is kept in a slice, in the same order.
pub(crate) struct Dials {
    pub(crate) all: Vec<Dial>,
}

impl Dials {
    pub(crate) fn of(machine: &mut impl Machine) -> Self {
        let all = RefCell::new(Vec::<Dial>::new());
        tools::exchange(machine, &|counter, value| {
            let mut all = all.borrow_mut();
            let dial = match (counter, all.last()) {
                (Counter::Fixed, _) => return value,
                (Counter::Leaf, last) => Dial {
                    machine: last.map_or(0, |last| last.machine + 1),
                    counter,
                    leaf: all.len(),
                },
                (_, last) => Dial { counter, ..*last.expect("the leaf comes first") },
            };
            all.push(dial);
            value
        });
        Self { all: all.into_inner() }
    }

    pub(crate) fn find(&self, machine: usize, counter: Counter) -> Option<usize> {
        self.all.iter().position(|dial| dial.machine == machine && dial.counter == counter)
    }

    pub(crate) fn have_dice(&self) -> bool {
        self.all.iter().any(|dial| dial.counter == Counter::Dice)
    }

    pub(crate) fn have_time(&self) -> bool {
        self.all.iter().any(|dial| !matches!(dial.counter, Counter::Leaf | Counter::Dice))
    }

    pub(crate) fn dice_differ(&self, before: &[u64], after: &[u64]) -> bool {
        (0..self.all.len())
            .any(|dial| self.all[dial].counter == Counter::Dice && before[dial] != after[dial])
    }

    /// The leaf that a clock is counting for. A parent's clock has only one meaning, numbered 0.
    fn meaning(&self, dial: usize, readings: &[u64]) -> usize {
        match self.all[dial] {
            Dial { counter: Counter::Clock(ClockId::Leaf), leaf, .. } => readings[leaf] as usize,
            _ => 0,
        }
    }
}

/// Reads the dials and sets them to 0. Where the machines stand is added to `stance`.
pub(crate) fn take_readings(
    machine: &mut impl Machine,
    readings: &mut Vec<u64>,
    stance: &mut Vec<u8>,
) {
    readings.clear();
    let taken = RefCell::new((readings, stance));
    tools::exchange(machine, &|counter, value| {
        let (readings, stance) = &mut *taken.borrow_mut();
        if matches!(counter, Counter::Leaf | Counter::Fixed) {
            stance.extend_from_slice(&value.to_le_bytes());
        }
        if !matches!(counter, Counter::Fixed) {
            readings.push(value);
        }
        0
    });
}

pub(crate) fn set_readings(machine: &mut impl Machine, readings: &[u64]) {
    let next = Cell::new(0);
    tools::exchange(machine, &|counter, value| match counter {
        Counter::Fixed => value,
        _ => readings[next.replace(next.get() + 1)],
    });
}
