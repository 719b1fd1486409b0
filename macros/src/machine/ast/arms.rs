//! The arms of an event, of `on tick` and of `on finish`.

use proc_macro2::{Ident, Span};

use super::{Attributes, Clause};
use crate::syntax::{Block, Expression};

pub(crate) struct Arm {
    pub(crate) attributes: Attributes,
    pub(crate) pattern: Pattern,
    pub(crate) timer: Option<Timer>,
    pub(crate) condition: Option<Expression>,
    /// `None` if it is yet to be typed.
    pub(crate) action: Option<Action>,
}

pub(crate) enum Pattern {
    Any(Span),
    Names(Vec<Alternative>),
}

pub(crate) struct Alternative {
    pub(crate) name: Ident,
    /// `Some(None)` for `Loading(_)`.
    pub(crate) data: Option<Option<Binding>>,
}

/// A name that the user's code gets a value under.
#[derive(Clone)]
pub(crate) struct Binding {
    pub(crate) name: Ident,
    pub(crate) is_mut: bool,
}

pub(crate) struct Timer {
    pub(crate) kind: TimerKind,
    pub(crate) clause: Clause,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TimerKind {
    After,
    During,
    Every,
    At,
}

impl TimerKind {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::After => "after",
            Self::During => "during",
            Self::Every => "every",
            Self::At => "at",
        }
    }
}

pub(crate) enum Action {
    /// Also `done`, which has the same shape.
    Target(Target),
    Block(Block),
    Finish(Span, Option<Block>),
    Wait(Span),
    Pass {
        word: Span,
        deliveries: Vec<(Ident, Option<Message>)>,
        otherwise: Option<Box<Action>>,
    },
}

/// The `Stumble(2)` in `pass(legs.Stumble(2))`.
pub(crate) struct Message {
    pub(crate) name: Ident,
    pub(crate) arguments: Option<Vec<Expression>>,
}

pub(crate) struct Target {
    pub(crate) manner: Manner,
    pub(crate) prefix: Option<Prefix>,
    pub(crate) name: Ident,
    /// What is in the parentheses after the name.
    pub(crate) arguments: Option<Vec<Expression>>,
    pub(crate) block: Option<Block>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Manner {
    Set,
    Reset,
    Cancel,
    Force,
}

impl Manner {
    /// That of the runtime's variant.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Set => "Set",
            Self::Reset => "Reset",
            Self::Cancel => "Cancel",
            Self::Force => "Force",
        }
    }

    pub(crate) fn asks_exit(self) -> bool {
        matches!(self, Self::Set | Self::Reset)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Prefix {
    Only,
    Resume,
}
