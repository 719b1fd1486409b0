//! Random calls to make on a machine.

use crate::declaration::{Declaration, InnerId, Lasts, Manner, MultiId, StateId, Target, Topic};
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
    SaveAndLoad,
    Start,
    Stop,
    /// Of the machine itself, or of one that it runs.
    TakeResult(Option<InnerId>),
    Seed(u64),
    SetCooldown(StateId, u32),
    /// Adds 1 to the data of this leaf, if it has it now.
    BumpData(StateId),
}

/// The name of an event, and the number that its payload is made from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    pub(crate) event: usize,
    pub(crate) amount: u32,
}

pub(crate) struct Script<'a> {
    machine: &'a Declaration,
    random: Random,
    steps: usize,
    is_stopped: bool,
}

impl<'a> Script<'a> {
    pub(crate) fn new(machine: &'a Declaration) -> Self {
        // Inverted, so as not to repeat the draws that made the machine.
        Self { machine, random: Random::new(!machine.seed), steps: 0, is_stopped: false }
    }

    /// A bigger machine takes longer to walk through.
    pub(crate) fn length(&self) -> u64 {
        6_000 + 200 * self.machine.states.len() as u64
    }

    /// The next call for a machine with this status.
    pub(crate) fn step(&mut self, status: &Status) -> Step {
        self.steps += 1;
        if self.is_stopped {
            return self.step_while_stopped();
        }
        // Sequences, clocks and inner machines get far only while code leaves the machine alone.
        let is_calm = self.steps / 50 % 2 == 1 && !status.is_done && self.random.percent(85);
        if is_calm { self.event_or_tick() } else { self.any_step(status) }
    }

    pub(crate) fn event_or_tick(&mut self) -> Step {
        match self.random.below(100) {
            0..=39 if !self.machine.inputs().is_empty() => Step::Handle(self.input()),
            40..=51 => Step::TickBy(self.random.pick(&[0, 0, 1, 2, 2, 3, 7])),
            52..=54 => Step::TickBy(self.random.pick(&[u32::MAX - 1, u32::MAX])),
            _ => Step::Tick,
        }
    }

    /// The rules do not say how a stopped machine takes a tick, an event or a request.
    fn step_while_stopped(&mut self) -> Step {
        match self.random.below(5) {
            0 if self.machine.format.is_some() => Step::SaveAndLoad,
            1 if self.machine.has_result => Step::TakeResult(None),
            _ => {
                self.is_stopped = false;
                Step::Start
            }
        }
    }

    fn any_step(&mut self, status: &Status) -> Step {
        let (cooling, data_leaves) = (self.machine.cooling_states(), self.machine.data_leaves());
        let results = self.results_to_take();
        match self.random.below(100) {
            0 => Step::New,
            1 | 2 => match self.target(status) {
                target if self.may_stand_at(target) => Step::At(target),
                _ => Step::At(self.machine.default),
            },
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
            42..=47 if self.machine.format.is_some() => Step::SaveAndLoad,
            48 | 49 => Step::Start,
            50 | 51 if self.machine.has_seed() => {
                let any = self.random.next();
                Step::Seed(self.random.pick(&[0, 1, u64::MAX, any, any, any]))
            }
            52 if !cooling.is_empty() => {
                Step::SetCooldown(self.random.pick(&cooling), self.random.pick(&[0, 2, 9]))
            }
            53 | 54 if !data_leaves.is_empty() => Step::BumpData(self.random.pick(&data_leaves)),
            55 | 56 => {
                self.is_stopped = true;
                Step::Stop
            }
            57..=60 if !results.is_empty() => Step::TakeResult(self.random.pick(&results)),
            _ => self.event_or_tick(),
        }
    }

    /// Not those that an `on inner.done` owns.
    fn results_to_take(&self) -> Vec<Option<InnerId>> {
        let machine = self.machine;
        let is_owned = |id| {
            machine.news.iter().any(|news| news.from == id && !matches!(news.topic, Topic::Leaf(_)))
        };
        let inner = machine
            .inner_ids()
            .filter(|&id| machine.inner[id.0].machine.has_result && !is_owned(id));
        inner.map(Some).chain(machine.has_result.then_some(None)).collect()
    }

    /// With no draw, a random range is read whenever a `lasts` is, so it must not log.
    fn may_stand_at(&self, target: Target) -> bool {
        let logs = |state: &StateId| {
            matches!(self.machine.states[state.0].lasts,
                Some(Lasts::Random { start, end, .. }) if start.is_logged() || end.is_logged())
        };
        !self.machine.needs_data(target) && !self.machine.states_at(target).iter().any(logs)
    }

    /// Favours `E0`, which in a big machine has an arm for almost every leaf.
    fn input(&mut self) -> Input {
        let (any, _) = self.random.pick(&self.machine.inputs());
        Input { event: self.random.pick(&[0, any, any, any]), amount: self.random.below(25) as u32 }
    }

    /// Favours what is already current, since that has rules of its own.
    fn target(&mut self, status: &Status) -> Target {
        let (multis, parents) = (self.machine.multis.len(), self.machine.parent_targets());
        match (self.random.below(11), status.watching, status.following) {
            (0, ..) => Target::Leaf(status.current),
            (1, Some(multi), _) | (2, _, Some(multi)) => multi,
            (1..=6, ..) if multis > 0 => Target::Multi(MultiId(self.random.below(multis))),
            (7, ..) if !parents.is_empty() => self.random.pick(&parents),
            _ => Target::Leaf(self.random.pick(&self.machine.leaves())),
        }
    }

    fn targets(&mut self, status: &Status) -> Vec<Target> {
        (0..self.random.below(4)).map(|_| self.target(status)).collect()
    }
}
