//! A machine's declaration as plain data: what the generator makes and everything else reads.

mod arms;
mod defaults;
mod hosts;
mod multis;
mod states;
mod structure;

use std::fmt;

pub(crate) use arms::{
    Action, Aim, Arm, Block, Condition, Event, Manner, Part, Pattern, Payload, Reading, Supply,
    Timer, Value,
};
pub(crate) use hosts::{Context, Handover, Inner, InnerId, Message, Mode, News, Topic};
pub(crate) use multis::{Candidate, Figure, Kind, Multi};
pub(crate) use states::{ExitRule, Hooks, Lasts, Priority, Signature, State, Update};

pub(crate) struct Declaration {
    pub(crate) seed: u64,
    /// Tells the machines of one seed apart. The outermost is 0.
    pub(crate) number: usize,
    pub(crate) has_context: bool,
    /// `-> Prize`, which every `done` then gives.
    pub(crate) has_result: bool,
    /// Leaves and parents as they are written, so a parent comes just before its children.
    pub(crate) states: Vec<State>,
    /// The machines that its states run, as they are written.
    pub(crate) inner: Vec<Inner>,
    pub(crate) multis: Vec<Multi>,
    pub(crate) default: Target,
    pub(crate) initial: Option<Target>,
    /// `events Signal;`, and the payload of each of that enum's variants.
    pub(crate) signals: Option<Vec<Payload>>,
    /// As they are written.
    pub(crate) events: Vec<Event>,
    /// `on _`, which is left out if this is empty.
    pub(crate) on_other: Vec<Arm>,
    pub(crate) on_tick: Vec<Arm>,
    pub(crate) on_finish: Vec<Arm>,
    pub(crate) on_enter: Vec<Arm>,
    pub(crate) on_exit: Vec<Arm>,
    /// As they are written.
    pub(crate) news: Vec<News>,
    pub(crate) observe: Option<Block>,
    pub(crate) timed: Option<Timed>,
    /// `time_scale(world.factor(die));`
    pub(crate) time_scale: Option<u32>,
    pub(crate) view: bool,
    /// What scripts save it as. With none it does not derive serde's traits.
    pub(crate) format: Option<Format>,
    /// What `strict(..)` lists, where the machine is written with that item.
    pub(crate) requests: Vec<(Manner, Target)>,
}

/// The item `timed`.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Timed {
    /// `timed(time)`
    pub(crate) is_named: bool,
    pub(crate) by_updates: bool,
}

/// One has field names, and the other is positional.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Json,
    Postcard,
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
    /// One that has a default.
    Parent(StateId),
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
            Self::Leaf(state) | Self::Parent(state) => state.fmt(f),
            Self::Multi(multi) => multi.fmt(f),
        }
    }
}
