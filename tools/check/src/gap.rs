//! The reasons why a search cannot be sure, and what to do about each.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Shared,
    /// With the text around the `..`.
    Omission(String),
    /// With the moves that show it.
    LookAlikes(String),
    Horizon,
    RareDraw,
    UnheardDraw,
    Limit,
    Memory,
}

impl Gap {
    pub(crate) fn is_for_want_of_room(&self) -> bool {
        matches!(self, Self::Limit | Self::Memory)
    }

    pub(crate) fn ends_search(&self) -> bool {
        self.is_for_want_of_room() || *self == Self::Shared
    }

    /// Only the first of each kind is told.
    pub(crate) fn add_to(self, gaps: &mut BTreeSet<Self>) {
        if gaps.iter().all(|other| std::mem::discriminant(other) != std::mem::discriminant(&self)) {
            gaps.insert(self);
        }
    }
}

impl Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SMALLER: &str = "leave what only grows out of a `key`, or use `walk`.";
        match self {
            Self::Shared => f.write_str(
                "A move on a clone changed the original, so the machine or its context shares something, as an \
                 `Rc<RefCell<_>>` does. Use `explore_with`, which makes each afresh.",
            ),
            Self::Omission(text) => write!(
                f,
                "A `Debug` text leaves something out, so situations cannot be told apart: {text:?}. Derive `Debug` \
                 there, or give a `key`."
            ),
            Self::LookAlikes(script) => write!(
                f,
                "Two situations look alike and behave differently: the last move of {script} does not do what it \
                 did in the search. Put what differs in the `Debug` text or the `key`, raise any `horizon`, and keep \
                 what is global or random in the context."
            ),
            Self::Horizon => f.write_str(
                "The search was cut where your code reads a clock that runs on, through a `Timing`, `elapsed()` or a \
                 call of its own on a machine. Set `horizon` to the time after which nothing new happens.",
            ),
            Self::RareDraw => f.write_str(
                "The search was cut at a draw that is too rare to come up. Raise its weight, or narrow the random \
                 duration, for this test.",
            ),
            Self::UnheardDraw => f.write_str(
                "A block drives an inner machine itself, and the search cannot try each draw that this makes. Use `pass`.",
            ),
            Self::Limit => write!(f, "The search was cut at its limit. Raise `limit`, {SMALLER}"),
            Self::Memory => write!(f, "The search was cut for want of memory. Raise `memory_limit`, {SMALLER}"),
        }
    }
}
