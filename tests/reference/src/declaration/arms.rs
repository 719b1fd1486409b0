//! Events, arms, and the user's code inside them.

use std::ops::Bound;

use super::{Handover, InnerId, MultiId, StateId, Target};

pub(crate) struct Event {
    /// The number in its name. Among the machines of one seed, a name has one payload.
    pub(crate) name: usize,
    pub(crate) payload: Payload,
    pub(crate) buffer: Option<Value>,
    pub(crate) apart: bool,
    pub(crate) arms: Vec<Arm>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Payload {
    None,
    /// `(amount: u32)`
    Amount,
    /// `(amount: u32, label: String)`, which is not `Copy`. The label is the amount in digits.
    AmountAndLabel,
    /// `(amount: u32, label: &str)`
    Borrowed,
    /// `{ amount: u32, label: String }`, which only the user's own enum can have.
    Fields,
}

pub(crate) struct Arm {
    pub(crate) pattern: Pattern,
    /// Each alternative is a leaf with data, and binds it as `parcel`.
    pub(crate) binds: bool,
    pub(crate) timer: Option<Timer>,
    pub(crate) condition: Option<Condition>,
    pub(crate) action: Action,
}

impl Arm {
    pub(crate) fn unconditional(pattern: Pattern, action: Action) -> Self {
        Self { pattern, binds: false, timer: None, condition: None, action }
    }

    pub(crate) fn is_conditional(&self) -> bool {
        self.timer.is_some() || self.condition.is_some()
    }

    pub(crate) fn is_lone_block(&self) -> bool {
        matches!(self.action, Action::Run(_) | Action::Ignore)
    }

    /// For an arm of `on tick`.
    pub(crate) fn is_timed_block(&self) -> bool {
        self.is_lone_block() && !matches!(self.timer, None | Some(Timer::After(_)))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Condition {
    /// `if value > 0`
    Positive(Value),
    /// `if let Some(found) = world.find(tag, value)`, which logs the tag.
    Finds(u32, Value),
    /// `if let found @ 5..=19 = amount`
    AmountIsMiddling,
    /// `if let Prize::Won(token) = prize`
    PrizeIsWon,
}

#[derive(Clone, Copy)]
pub(crate) enum Timer {
    After(Value),
    At(Value),
    /// The start, if there is one, and the end.
    During(Option<Value>, Bound<Value>),
    Every(Value),
}

#[derive(PartialEq)]
pub(crate) enum Pattern {
    Wildcard,
    AnyOf(Vec<Part>),
}

impl Pattern {
    pub(crate) fn parts(&self) -> &[Part] {
        match self {
            Self::Wildcard => &[],
            Self::AnyOf(parts) => parts,
        }
    }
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
    Finish(Option<Block>),
    Wait,
    /// With its `else`.
    Pass(Vec<Handover>, Option<Box<Action>>),
    /// In a machine with a result, the block is the first part of the EXPR.
    Done(Option<Block>),
}

impl Action {
    /// What follows its last `else`, or the action itself.
    pub(crate) fn last_resort(&self) -> &Self {
        match self {
            Self::Pass(_, Some(otherwise)) => otherwise.last_resort(),
            _ => self,
        }
    }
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
    /// `Leaf(EXPR)`. The arm's block, if it has one, is the first part of the EXPR.
    WithData(StateId, Supply),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Supply {
    Fresh,
    /// The data that the pattern binds.
    Moved,
}

/// Logs its tag and a value, then may add 1 to a state's `runs`.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) tag: u32,
    pub(crate) reads: Value,
    pub(crate) bumps: Option<StateId>,
    /// It ends by panicking, now and then.
    pub(crate) may_trip: bool,
}

/// A small `u32` expression with no side effects.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    Literal(u32),
    /// Reads `self`: a state's `runs % 3`.
    Runs(StateId),
    /// Reads the context: one of its dice.
    Die(u32),
    /// Reads the context: a die that is the same throughout one step of a script.
    Steady(u32),
    /// Reads the payload: `amount % 4`.
    Amount,
    /// Reads the payload: the label's length, less 1.
    LabelLength,
    /// Reads the data that the pattern binds: `parcel.amount % 4`.
    Parcel,
    /// Reads an inner machine's result: `prize.amount() % 4`.
    Prize,
    /// Reads what `if let` binds: `found % 4`.
    Found,
    /// Reads the part of a result that `if let` binds: `token.amount % 4`.
    Token,
    /// The same, in a way that needs to own it.
    SpentToken,
    /// `time.elapsed() % 5`
    Elapsed,
    /// `time.step() % 5`
    Step,
    /// Reads an inner machine: its current leaf's `index() % 3`.
    InnerLeaf(InnerId),
}

/// An expression of which the rules say when it is read. It logs its tag, if `is_logged`.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) tag: u32,
    pub(crate) value: Value,
}

impl Reading {
    pub(crate) fn is_logged(self) -> bool {
        !matches!(self.value, Value::Literal(_) | Value::Steady(_))
    }
}
