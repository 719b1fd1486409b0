//! A machine's declaration as plain data: what the generator makes and everything else reads.

mod arms;
mod states;
mod structure;

use std::fmt;

pub(crate) use arms::{Action, Aim, Arm, Block, Event, Manner, Part, Pattern, Payload, Value};
pub(crate) use states::{ExitRule, Hooks, Priority, Signature, State, Update};

pub(crate) struct Declaration {
    pub(crate) seed: u64,
    /// Leaves and parents as they are written, so a parent comes just before its children.
    pub(crate) states: Vec<State>,
    pub(crate) multis: Vec<Multi>,
    pub(crate) default: Target,
    pub(crate) initial: Option<Target>,
    pub(crate) events: Vec<Event>,
    pub(crate) on_tick: Vec<Arm>,
    pub(crate) on_finish: Vec<Arm>,
    pub(crate) observe: Option<Block>,
    pub(crate) timed: bool,
    pub(crate) view: bool,
}

pub(crate) struct Multi {
    pub(crate) auto: bool,
    pub(crate) members: Vec<Target>,
}

/// An index into `Declaration::states`. It prints as the state's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct StateId(pub(crate) usize);

/// An index into `Declaration::multis`. It prints as the multi's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct MultiId(pub(crate) usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Leaf(StateId),
    Multi(MultiId),
}

impl fmt::Debug for StateId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "S{}", self.0)
    }
}

impl fmt::Debug for MultiId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}", self.0)
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Leaf(leaf) => leaf.fmt(f),
            Self::Multi(multi) => multi.fmt(f),
        }
    }
}
