//! All that the user says about the game, and one move made on it.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::sync::Arc;

use multistate::__tools::{self as tools, Note, Peek};
use multistate::{Drive, Machine};

use crate::home::Stance;
use crate::machines::Machines;
use crate::moves::{Choice, Deed, Input};
use crate::panics;
use crate::shape::Bytes;
use crate::time::Dials;

#[derive(Clone)]
pub(crate) struct Situation<M, C> {
    pub(crate) machine: M,
    pub(crate) context: C,
}

pub(crate) type Copier<T> = fn(&T) -> T;

/// Where situations come from.
pub(crate) enum Source<'a, M, C> {
    Cloned(Situation<M, C>, Copier<Situation<M, C>>),
    /// Only the start can be had, so any other is reached by making moves again.
    Made(Box<dyn Fn() -> (M, C) + Send + Sync + 'a>),
}

impl<M, C> Source<'_, M, C> {
    pub(crate) fn start(&self) -> Situation<M, C> {
        match self {
            Self::Cloned(start, copy) => copy(start),
            Self::Made(make) => {
                let (machine, context) = make();
                Situation { machine, context }
            }
        }
    }
}

type Test<'a, M, C> = Box<dyn Fn(&M, &C) -> bool + Send + Sync + 'a>;
type Key<'a, M, C> = Box<dyn Fn(&M, &C, &mut Bytes) + Send + Sync + 'a>;
type GameStep<'a, M, C> = Arc<dyn Fn(&M, &mut C) + Send + Sync + 'a>;

/// What the threads of a search share.
pub(crate) struct Model<'a, M: Machine, C> {
    pub(crate) source: Source<'a, M, C>,
    pub(crate) machines: Machines,
    pub(crate) dials: Dials,
    pub(crate) inputs: Vec<Input<'a, M, C>>,
    pub(crate) each_tick: Vec<GameStep<'a, M, C>>,
    pub(crate) rules: Vec<(String, Test<'a, M, C>)>,
    pub(crate) home: Option<Test<'a, M, C>>,
    pub(crate) key: Option<Key<'a, M, C>>,
    pub(crate) debug: fn(&M, &C, &mut Bytes),
}

/// What makes a trace broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The `always` of this name does not hold.
    Rule(String),
    Panic(String),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(name) => write!(f, "{name:?} does not hold"),
            Self::Panic(message) => write!(f, "it panics: {message}"),
        }
    }
}

/// What one move was heard to do.
#[derive(Default)]
pub(crate) struct Heard {
    /// Each note, with the number of the machine that it is about.
    pub(crate) notes: Vec<(usize, Note)>,
    pub(crate) peeks: Vec<Peek>,
}

impl<M: Drive<C>, C> Model<'_, M, C> {
    /// Makes the move, and checks the rules.
    pub(crate) fn make(
        &self,
        choice: Choice,
        Situation { machine, context }: &mut Situation<M, C>,
        Heard { notes, peeks }: &mut Heard,
    ) -> Option<Fault> {
        notes.clear();
        peeks.clear();
        if let Some(seed) = choice.seed {
            tools::seed(machine, seed.into());
        }
        let hearing = RefCell::new((notes, 0));
        let listener = |note| {
            let (notes, number) = &mut *hearing.borrow_mut();
            *number = self.machines.subject_of(note, *number);
            notes.push((*number, note));
        };
        let deed = &self.inputs[choice.input as usize].deed;
        let make = || {
            deed.apply(machine, context, &listener);
            // The machine has yet to see what a `vary`, or the game's step, has done.
            let is_seen = !matches!(deed, Deed::Vary(_));
            let fault = is_seen.then(|| self.broken_rule(machine, context)).flatten();
            if let Deed::Tick(_) = deed {
                self.each_tick.iter().for_each(|step| step(machine, context));
            }
            fault
        };
        tools::overhear(peeks, || caught(make))
    }

    pub(crate) fn check_rules(&self, situation: &Situation<M, C>) -> Option<Fault> {
        caught(|| self.broken_rule(&situation.machine, &situation.context))
    }

    /// Where the moves lead from the start, and the first fault on the way. They end at a panic.
    pub(crate) fn play(&self, moves: &[Choice]) -> (Situation<M, C>, Option<Fault>) {
        let (mut situation, mut heard, mut first) = (self.source.start(), Heard::default(), None);
        for &choice in moves {
            match self.make(choice, &mut situation, &mut heard) {
                panic @ Some(Fault::Panic(_)) => return (situation, panic),
                fault => first = first.or(fault),
            }
        }
        (situation, first)
    }

    /// Where each machine stands.
    pub(crate) fn stances(
        &self,
        Situation { machine, context }: &Situation<M, C>,
        peeks: &mut Vec<Peek>,
    ) -> Vec<Stance> {
        let says_home = self.home.as_ref().map(|holds| {
            let answer = tools::overhear(peeks, || panics::catch(|| holds(machine, context)));
            answer.unwrap_or_else(|message| {
                panic!("the test that `home` was given panics: {message}")
            })
        });
        self.machines.stances(machine, says_home)
    }

    fn broken_rule(&self, machine: &M, context: &C) -> Option<Fault> {
        let (name, _) = self.rules.iter().find(|(_, holds)| !holds(machine, context))?;
        Some(Fault::Rule(name.clone()))
    }
}

fn caught(code: impl FnOnce() -> Option<Fault>) -> Option<Fault> {
    panics::catch(code).unwrap_or_else(|message| Some(Fault::Panic(message)))
}
