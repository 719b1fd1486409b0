//! The ways to ask for a change. They differ only in the questions that they put.

use super::{Dispatch, HookSet};

pub trait Manner {
    /// Whether a target that is already current is left alone.
    const SPARES_CURRENT: bool = false;
    const ASKS_EXIT: bool = true;
    /// Whether a leaf's entry guards are asked. Those of a multi's members always are.
    const ASKS_LEAF: bool = true;
    /// Whether an `on tick` arm re-enters a target that is already current.
    const REPEATS_ON_TICK: bool = false;
    /// Whether the current leaf, as a candidate, is asked to stay and not to be re-entered.
    const MAY_STAY: bool = false;
    const HAS_PREVIOUS: bool = true;
}

/// The kinds of hook that a change in this manner can meet. The others cost it nothing.
pub(super) const fn can_meet<M: Dispatch<C>, How: Manner, C: ?Sized>(hooks: HookSet) -> bool {
    hooks & if How::MAY_STAY { M::LISTED_UNDER_WATCH } else { M::LISTED } != 0
}

pub struct Set;

impl Manner for Set {
    const SPARES_CURRENT: bool = true;
}

pub struct Reset;

impl Manner for Reset {
    const REPEATS_ON_TICK: bool = true;
}

pub struct Cancel;

impl Manner for Cancel {
    const ASKS_EXIT: bool = false;
}

pub struct Force;

impl Manner for Force {
    const ASKS_EXIT: bool = false;
    const ASKS_LEAF: bool = false;
}

/// A machine's first change.
pub(crate) struct Start;

impl Manner for Start {
    const ASKS_EXIT: bool = false;
    const ASKS_LEAF: bool = false;
    const HAS_PREVIOUS: bool = false;
}

/// A watcher's choice.
pub(crate) struct Rechoose;

impl Manner for Rechoose {
    const MAY_STAY: bool = true;
}
