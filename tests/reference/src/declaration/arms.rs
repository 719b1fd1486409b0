//! Events, arms, and the user's code inside them.

use super::{MultiId, StateId, Target};

pub(crate) struct Event {
    pub(crate) payload: Payload,
    pub(crate) buffer: Option<Value>,
    pub(crate) arms: Vec<Arm>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Payload {
    None,
    /// `(amount: u32)`
    Amount,
    /// `(amount: u32, label: String)`, which is not `Copy`. The label is the amount in digits.
    AmountAndLabel,
}

pub(crate) struct Arm {
    pub(crate) pattern: Pattern,
    pub(crate) after: Option<Value>,
    /// Holds when the value is not 0.
    pub(crate) condition: Option<Value>,
    pub(crate) action: Action,
}

impl Arm {
    pub(crate) fn is_conditional(&self) -> bool {
        self.after.is_some() || self.condition.is_some()
    }
}

#[derive(PartialEq)]
pub(crate) enum Pattern {
    Wildcard,
    AnyOf(Vec<Part>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Leaf(StateId),
    Parent(StateId),
    Multi(MultiId),
}

pub(crate) enum Action {
    Go(Manner, Aim, Option<Block>),
    Run(Block),
    /// `{}`
    Ignore,
    Finish,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    Set,
    Reset,
    Cancel,
    Force,
}

#[derive(Clone, Copy)]
pub(crate) enum Aim {
    Target(Target),
    Only(StateId),
    Resume(StateId),
}

/// Logs its tag and a value, then may add 1 to a state's `runs`.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) tag: u32,
    pub(crate) reads: Value,
    pub(crate) bumps: Option<StateId>,
}

/// A small `u32` expression with no side effects.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    Literal(u32),
    /// Reads `self`: a state's `runs % 3`.
    Runs(StateId),
    /// Reads the context: one of its dice.
    Die(u32),
    /// Reads the payload: `amount % 4`.
    Amount,
    /// Reads the payload: the label's length, less 1.
    LabelLength,
}
