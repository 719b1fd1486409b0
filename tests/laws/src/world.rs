//! The context, events and state type of every random machine.

use multistate::{CharacterState, Flow, Timing};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub(crate) type Name = &'static str;

/// Something that a machine did. The number of a block or an arm is its label in the declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Enter(Name),
    Exit(Name),
    /// With the leaf's clock.
    Update(Name, u32),
    Marker(u32),
    Window(u32),
    Beat(u32),
    /// A beat on the machine's own clock.
    Pulse,
    /// An arm of this handler, such as `Top.tick`, changed the state.
    Arm(Name, u32),
    /// What `observe` heard: the machine, the previous leaf and the next.
    Changed(Name, Option<Name>, Name),
    Done,
    /// A host's arm was given this result.
    Heard(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Input {
    Jab,
    Kick,
    Poke,
    Toggle,
    Restart,
}

/// The value of `done(..)`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Token {
    pub(crate) number: u32,
    #[serde(skip)]
    _counted: Rc<()>,
}

#[derive(Clone)]
pub(crate) struct World {
    /// Those of the present call.
    pub(crate) notes: Vec<Note>,
    pub(crate) flags: u8,
    pub(crate) scale: f32,
    /// How long a press is kept.
    pub(crate) patience: u32,
    results_made: u32,
    result_counter: Rc<()>,
}

impl World {
    pub(crate) fn new() -> Self {
        Self {
            notes: Vec::new(),
            flags: 0,
            scale: 1.0,
            patience: 4,
            results_made: 0,
            result_counter: Rc::new(()),
        }
    }

    pub(crate) fn note(&mut self, note: Note) {
        assert!(self.notes.len() < 1_000, "a call does not end: {:?}", &self.notes[950..]);
        self.notes.push(note);
    }

    pub(crate) fn result(&mut self) -> Token {
        self.results_made += 1;
        Token { number: self.results_made, _counted: self.result_counter.clone() }
    }

    pub(crate) fn living_results(&self) -> usize {
        Rc::strong_count(&self.result_counter) - 1
    }

    pub(crate) fn flag(&self, bit: u8) -> bool {
        self.flags & (1 << bit) != 0
    }

    pub(crate) fn score(&self, bit: u8) -> u8 {
        self.flag(bit).into()
    }
}

/// A state that notes its hooks, and remembers nothing.
#[derive(CharacterState, Clone)]
#[state(context = World, can_exit, on_enter, on_exit, update(time))]
pub(crate) struct Probe {
    name: Name,
    may_exit: bool,
    finishes_at: u32,
}

impl Probe {
    pub(crate) fn new(name: Name) -> Self {
        Self { name, may_exit: true, finishes_at: u32::MAX }
    }

    pub(crate) fn refusing_to_exit(self) -> Self {
        Self { may_exit: false, ..self }
    }

    pub(crate) fn finishing_at(self, finishes_at: u32) -> Self {
        Self { finishes_at, ..self }
    }

    fn can_exit(&self, _: &World) -> bool {
        self.may_exit
    }

    fn on_enter(&mut self, world: &mut World) {
        world.note(Note::Enter(self.name));
    }

    fn on_exit(&mut self, world: &mut World) {
        world.note(Note::Exit(self.name));
    }

    fn update(&mut self, world: &mut World, time: Timing) -> Flow {
        world.note(Note::Update(self.name, time.elapsed()));
        if time.elapsed() >= self.finishes_at { Flow::Finish } else { Flow::Continue }
    }
}

/// The same with no `update`, and so nothing to do in most ticks.
#[derive(CharacterState, Clone)]
#[state(context = World, can_exit, on_enter, on_exit)]
pub(crate) struct Quiet(Probe);

impl Quiet {
    pub(crate) fn new(name: Name) -> Self {
        Self(Probe::new(name))
    }

    pub(crate) fn refusing_to_exit(self) -> Self {
        Self(self.0.refusing_to_exit())
    }

    /// Only an `update` could, so it stays.
    pub(crate) fn finishing_at(self, _: u32) -> Self {
        self
    }

    fn can_exit(&self, world: &World) -> bool {
        self.0.can_exit(world)
    }

    fn on_enter(&mut self, world: &mut World) {
        self.0.on_enter(world);
    }

    fn on_exit(&mut self, world: &mut World) {
        self.0.on_exit(world);
    }
}
