//! Random calls to make on a machine.

use crate::declaration::{Declaration, Manner, MultiId, Target};
use crate::random::Random;
use crate::record::{Reply, Status};
use crate::world::World;

/// A compiled machine, or the interpreter.
pub(crate) trait Subject {
    fn perform(&mut self, step: &Step, world: &mut World) -> Reply;
    fn status(&self) -> Status;
}

#[derive(Debug)]
pub(crate) enum Step {
    New,
    At(Target),
    /// `try_set`, `try_reset`, `try_cancel` or `force_set`.
    Request(Manner, Target),
    CanSet(Target),
    /// `explain`, and then `can_set` with the same answers from the guards.
    Explain(Target),
    CanSetAny(Vec<Target>),
    TrySetAny(Vec<Target>),
    TryResetAny(Vec<Target>),
    Handle(Input),
    Tick,
    TickBy(u32),
    ClearBuffer,
    BumpThroughView,
    ReplaceWithClone,
}

/// An event, and the number that its payload is made from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    pub(crate) event: usize,
    pub(crate) amount: u32,
}

pub(crate) struct Script<'a> {
    machine: &'a Declaration,
    random: Random,
}

impl<'a> Script<'a> {
    pub(crate) fn new(machine: &'a Declaration) -> Self {
        // Inverted, so as not to repeat the draws that made the machine.
        Self { machine, random: Random::new(!machine.seed) }
    }

    /// The next call for a machine with this status.
    pub(crate) fn step(&mut self, status: &Status) -> Step {
        match self.random.below(100) {
            0 => Step::New,
            1 | 2 => Step::At(self.target(status)),
            3..=10 => Step::Request(Manner::Set, self.target(status)),
            11..=15 => Step::Request(Manner::Reset, self.target(status)),
            16..=19 => Step::Request(Manner::Cancel, self.target(status)),
            20..=26 => Step::Request(Manner::Force, self.target(status)),
            27 | 28 => Step::CanSet(self.target(status)),
            29..=32 => Step::Explain(self.target(status)),
            33 => Step::CanSetAny(self.targets(status)),
            34 | 35 => Step::TrySetAny(self.targets(status)),
            36 | 37 => Step::TryResetAny(self.targets(status)),
            38 if self.machine.has_buffer() => Step::ClearBuffer,
            39 if self.machine.view => Step::BumpThroughView,
            40 | 41 => Step::ReplaceWithClone,
            42..=66 if !self.machine.events.is_empty() => Step::Handle(self.input()),
            67..=74 => Step::TickBy(self.random.pick(&[0, 0, 1, 2, 3, 7, u32::MAX - 1, u32::MAX])),
            _ => Step::Tick,
        }
    }

    /// Favours the first event, which in a big machine has an arm for almost every leaf.
    fn input(&mut self) -> Input {
        let any = self.random.below(self.machine.events.len());
        Input { event: self.random.pick(&[0, any, any]), amount: self.random.below(25) as u32 }
    }

    /// Favours what is already current, since that has rules of its own.
    fn target(&mut self, status: &Status) -> Target {
        let multis = self.machine.multis.len();
        match (self.random.below(10), status.watching) {
            (0, _) => Target::Leaf(status.current),
            (1, Some(watcher)) => watcher,
            (1..=5, _) if multis > 0 => Target::Multi(MultiId(self.random.below(multis))),
            _ => Target::Leaf(self.random.pick(&self.machine.leaves())),
        }
    }

    fn targets(&mut self, status: &Status) -> Vec<Target> {
        (0..self.random.below(4)).map(|_| self.target(status)).collect()
    }
}
