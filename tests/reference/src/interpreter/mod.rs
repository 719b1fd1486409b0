//! The rules of the manual, run directly on a `Declaration`. It aims to be obvious, not fast.

mod arms;
mod changing;
mod choosing;
mod clocks;
mod dice;
mod durations;
mod events;
mod explaining;
mod finishing;
mod guards;
mod hearing;
mod hosts;
mod passing;
mod routes;
mod scale;
mod sequences;
mod starting;
mod steps;
mod stopping;
mod tick;
mod timers;
mod user_code;
mod weighing;

use crate::declaration::{Candidate, Declaration, Hooks, MultiId, StateId, Target};
use crate::prize::Prize;
use crate::record::{Change, Outcome};
use crate::script::Input;
use crate::world::Parcel;
use clocks::Clock;
use dice::Dice;
use hosts::{Arrival, Hosted};

pub(crate) struct Interpreter<'a> {
    machine: &'a Declaration,
    /// Each state's counter, which is all that its type holds.
    runs: Vec<u32>,
    /// `None` only while the machine starts.
    place: Option<Place>,
    data: Option<Parcel>,
    /// For each parent, the place that is or was last current in it.
    history: Vec<Option<Memory>>,
    finished: bool,
    /// The outermost parent that has finished since the last change.
    finished_parent: Option<StateId>,
    /// While the `on finish` arms run.
    is_giving_way: bool,
    done: bool,
    result: Option<Prize>,
    /// For each state. Only those of the active ones mean anything.
    clocks: Vec<Clock>,
    /// The machine's own clock: the time since its start.
    age: u64,
    /// The step by which the clocks last advanced.
    stride: u32,
    /// The parts of a unit that `time_scale` has left over.
    remainder: u128,
    turn: Turn,
    cooldowns: Vec<u32>,
    /// For each block `on Event`, the event that it keeps.
    kept: Vec<Option<Kept>>,
    dice: Dice,
    inner: Vec<Interpreter<'a>>,
    hosted: Hosted,
    arm_uses: Vec<ArmUse>,
    /// Every leaf that was entered. One call may pass through several.
    visits: Vec<StateId>,
}

/// What holds only for one `tick` or `handle`.
#[derive(Default)]
struct Turn {
    /// 0 outside a tick.
    step: u32,
    /// That of its machines, which is not cut to 0 when it has just arrived.
    inner_step: u32,
    arrival: Arrival,
    is_frozen: bool,
    /// All of its changes as one.
    change: Option<Change>,
    entered: Vec<StateId>,
    /// The states whose clocks it has started or restarted.
    restarted: Vec<StateId>,
    has_finished: bool,
    /// An `on tick` arm with `after` has changed the state.
    has_timed_out: bool,
    /// What the restarted clocks were set to.
    carry: u32,
}

/// An arm whose pattern held, so that its timer and condition were asked.
pub(crate) struct ArmUse {
    /// Its place among `Declaration::arms`.
    pub(crate) arm: usize,
    pub(crate) leaf: StateId,
    /// `None` if it did not act.
    pub(crate) outcome: Option<Outcome>,
}

/// A leaf, the auto multi that watches it, and the sequence that is followed.
#[derive(Clone, Copy)]
struct Place {
    leaf: StateId,
    watcher: Option<MultiId>,
    sequence: Option<MultiId>,
    /// The index of the sequence's step.
    step: usize,
}

#[derive(Clone, Copy)]
struct Memory {
    place: Place,
    is_finished_step: bool,
}

/// A buffered event.
#[derive(Clone, Copy)]
struct Kept {
    input: Input,
    time_left: u32,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn at(machine: &'a Declaration, target: Target) -> Self {
        let mut this = Self::validated(machine);
        this.stand_at(target);
        this
    }

    pub(crate) fn take_arm_uses(&mut self) -> Vec<ArmUse> {
        std::mem::take(&mut self.arm_uses)
    }

    pub(crate) fn take_visits(&mut self) -> Vec<StateId> {
        std::mem::take(&mut self.visits)
    }

    fn validated(machine: &'a Declaration) -> Self {
        let inner = machine.inner.iter().map(|inner| {
            let mut interpreter = Self::at(&inner.machine, inner.machine.initial_target());
            if let Some(state) = inner.head_start {
                interpreter.runs[state.0] = 2;
            }
            interpreter
        });
        let states = machine.states.len();
        let mut this = Self {
            machine,
            runs: machine.states.iter().map(|state| state.hooks.on_validate.into()).collect(),
            place: None,
            data: None,
            history: vec![None; states],
            finished: false,
            finished_parent: None,
            is_giving_way: false,
            done: false,
            result: None,
            clocks: vec![Clock::default(); states],
            age: 0,
            stride: 0,
            remainder: 0,
            turn: Turn::default(),
            cooldowns: vec![0; states],
            kept: vec![None; machine.events.len()],
            dice: Dice::default(),
            inner: inner.collect(),
            hosted: Hosted::default(),
            arm_uses: Vec::new(),
            visits: Vec::new(),
        };
        this.seed(0);
        this
    }

    fn stand_at(&mut self, target: Target) {
        let Candidate { leaf, watcher, sequence, .. } = self.machine.last_candidate(target);
        self.reset_time();
        self.stand_in(Place { leaf, watcher, sequence, step: 0 });
    }

    fn stand_in(&mut self, place: Place) {
        (self.finished, self.finished_parent, self.done) = (false, None, false);
        self.place = Some(place);
        self.note_history();
    }

    fn note_history(&mut self) {
        let memory = self.memory();
        for state in self.active_states() {
            self.history[state.0] = Some(memory);
        }
    }

    fn memory(&self) -> Memory {
        let place = self.current();
        Memory { place, is_finished_step: self.finished && place.sequence.is_some() }
    }

    fn current(&self) -> Place {
        self.place.expect("the machine has started")
    }

    /// The current leaf's parents, outermost first, and then the leaf.
    fn active_states(&self) -> Vec<StateId> {
        self.place.map_or(Vec::new(), |place| self.machine.chain(place.leaf))
    }

    fn hooks(&self, state: StateId) -> Hooks {
        self.machine.states[state.0].hooks
    }
}
