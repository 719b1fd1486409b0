//! One move, made on a machine and its context.

use std::cell::RefCell;
use std::fmt::{self, Display};

use multistate::__tools::{self as tools, Note};
use multistate::Drive;

use crate::moves::Choice;
use crate::{Explorer, TraceMove, panics};

#[derive(Clone)]
pub(crate) struct Situation<M, C> {
    pub(crate) machine: M,
    pub(crate) context: C,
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

impl<M: Drive<C>, C> Explorer<'_, M, C> {
    /// Makes the move, leaves what it did in `notes`, and checks the rules.
    pub(crate) fn make(
        &self,
        choice: Choice,
        situation: &mut Situation<M, C>,
        notes: &mut Vec<Note>,
    ) -> Option<Fault> {
        notes.clear();
        let notes = RefCell::new(notes);
        let chosen = (self.inputs[choice.input as usize].make)();
        let is_unseen = matches!(chosen, TraceMove::Vary(..));
        let Situation { machine, context } = situation;
        if let Some(seed) = choice.seed {
            tools::seed(machine, seed.into());
        }
        let listener = |note| notes.borrow_mut().push(note);
        match panics::catch(|| chosen.apply_aloud(machine, context, &listener)) {
            Err(message) => Some(Fault::Panic(message)),
            Ok(()) if is_unseen => None,
            Ok(()) => self.check_rules(situation),
        }
    }

    pub(crate) fn check_rules(&self, situation: &Situation<M, C>) -> Option<Fault> {
        self.rules.iter().find_map(|(name, holds)| {
            match panics::catch(|| holds(&situation.machine, &situation.context)) {
                Ok(true) => None,
                Ok(false) => Some(Fault::Rule(name.clone())),
                Err(message) => Some(Fault::Panic(message)),
            }
        })
    }
}
