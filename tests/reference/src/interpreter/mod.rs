//! The rules of the manual, run directly on a `Declaration`. It aims to be obvious, not fast.

mod arms;
mod changing;
mod choosing;
mod dice;
mod events;
mod explaining;
mod guards;
mod hosts;
mod steps;
mod tick;
mod time;
mod user_code;
mod weighing;

use crate::declaration::{Declaration, Hooks, MultiId, StateId, Target};
use crate::record::Outcome;
use crate::script::Input;
use crate::world::Parcel;
use dice::Dice;

pub(crate) struct Interpreter<'a> {
    machine: &'a Declaration,
    /// Each state's counter, which is all that its type holds.
    runs: Vec<u32>,
    /// `None` only while the machine starts.
    place: Option<Place>,
    data: Option<Parcel>,
    /// For each parent, the place that is or was last current in it.
    history: Vec<Option<Place>>,
    finished: bool,
    /// While the `on finish` arms run.
    is_giving_way: bool,
    done: bool,
    /// For each active state, the time since it was entered.
    clocks: Vec<u32>,
    /// The clocks as they were when the present tick began.
    clocks_before_tick: Vec<u32>,
    /// That of the present tick, and 0 outside one.
    step: u32,
    cooldowns: Vec<u32>,
    /// For each block `on Event`, the event that it keeps.
    kept: Vec<Option<Kept>>,
    dice: Dice,
    inner: Vec<Interpreter<'a>>,
    /// For an inner machine: its host has been entered or left.
    is_started: bool,
    arm_uses: Vec<ArmUse>,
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

    fn validated(machine: &'a Declaration) -> Self {
        let inner = machine.inner.iter().map(|inner| {
            let mut interpreter = Self::at(&inner.machine, initial(&inner.machine));
            if let Some(state) = inner.head_start {
                interpreter.runs[state.0] = 2;
            }
            interpreter
        });
        let states = machine.states.len();
        Self {
            machine,
            runs: machine.states.iter().map(|state| state.hooks.on_validate.into()).collect(),
            place: None,
            data: None,
            history: vec![None; states],
            finished: false,
            is_giving_way: false,
            done: false,
            clocks: vec![0; states],
            clocks_before_tick: Vec::new(),
            step: 0,
            cooldowns: vec![0; states],
            kept: vec![None; machine.events.len()],
            dice: Dice::default(),
            inner: inner.collect(),
            is_started: false,
            arm_uses: Vec::new(),
        }
    }

    fn stand_at(&mut self, target: Target) {
        let last = self.machine.candidates(target).pop().expect("no multi is empty");
        self.clocks.fill(0);
        self.stand_in(Place { leaf: last.leaf, watcher: last.watcher, sequence: last.sequence });
    }

    fn stand_in(&mut self, place: Place) {
        self.finished = false;
        self.done = false;
        self.set_place(place);
    }

    fn set_place(&mut self, place: Place) {
        self.place = Some(place);
        for state in self.machine.chain(place.leaf) {
            self.history[state.0] = Some(place);
        }
    }

    fn end_sequence(&mut self) {
        self.set_place(Place { sequence: None, ..self.current() });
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

fn initial(machine: &Declaration) -> Target {
    machine.initial.unwrap_or(machine.default)
}
