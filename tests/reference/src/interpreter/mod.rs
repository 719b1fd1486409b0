//! The rules of the manual, run directly on a `Declaration`. It aims to be obvious, not fast.

mod changing;
mod choosing;
mod events;
mod steps;
mod tick;
mod user_code;

use crate::declaration::{Declaration, Hooks, Manner, MultiId, StateId, Target};
use crate::script::Input;
use crate::world::World;

pub(crate) struct Interpreter<'a> {
    machine: &'a Declaration,
    /// Each state's counter, which is all the data that it has.
    runs: Vec<u32>,
    /// `None` only until the first change.
    place: Option<Place>,
    /// For each parent, the place that is or was last current in it.
    history: Vec<Option<Place>>,
    finished: bool,
    elapsed: u32,
    kept: Option<Kept>,
}

/// A leaf, and the auto multi that watches it.
#[derive(Clone, Copy)]
struct Place {
    leaf: StateId,
    watcher: Option<MultiId>,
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
        let &(leaf, watcher) = machine.candidates(target).last().expect("no multi is empty");
        this.stand_in(Place { leaf, watcher });
        this
    }

    fn new(machine: &'a Declaration, world: &mut World) -> Self {
        let mut this = Self::validated(machine);
        let route = this.route_to(machine.initial.unwrap_or(machine.default));
        this.request(Manner::Force, &route, None, world);
        this
    }

    fn validated(machine: &'a Declaration) -> Self {
        Self {
            machine,
            runs: machine.states.iter().map(|state| state.hooks.on_validate.into()).collect(),
            place: None,
            history: vec![None; machine.states.len()],
            finished: false,
            elapsed: 0,
            kept: None,
        }
    }

    fn stand_in(&mut self, place: Place) {
        self.place = Some(place);
        self.finished = false;
        self.elapsed = 0;
        for state in self.machine.chain(place.leaf) {
            self.history[state.0] = Some(place);
        }
    }

    fn current(&self) -> Place {
        self.place.expect("the machine has started")
    }

    fn hooks(&self, state: StateId) -> Hooks {
        self.machine.states[state.0].hooks
    }
}
