//! States and their hooks.

use super::{Reading, StateId, Target, Value};

#[derive(Default)]
pub(crate) struct State {
    pub(crate) parent: Option<StateId>,
    pub(crate) is_parent: bool,
    /// The type is `()`, which has no hooks. Any other is a struct with one counter, `runs`.
    pub(crate) is_unit: bool,
    pub(crate) hooks: Hooks,
    /// A leaf that holds a `Parcel`.
    pub(crate) has_data: bool,
    pub(crate) lasts: Option<Lasts>,
    pub(crate) cooldown: Option<Reading>,
    pub(crate) is_final: bool,
    /// A parent's own.
    pub(crate) default: Option<Target>,
}

#[derive(Clone, Copy)]
pub(crate) enum Lasts {
    Fixed(Value),
    Random { start: Reading, end: Reading, includes_end: bool },
}

/// What a state lists in `#[state(..)]`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hooks {
    pub(crate) can_enter: Option<Signature>,
    /// `can_enter(once)`
    pub(crate) once: bool,
    pub(crate) can_exit: Option<ExitRule>,
    pub(crate) can_stay: Option<Signature>,
    pub(crate) on_enter: Option<Signature>,
    pub(crate) on_exit: Option<Signature>,
    pub(crate) update: Option<(Update, Signature)>,
    /// Adds 1 to `runs`. It has no context to log in.
    pub(crate) on_validate: bool,
    pub(crate) priority: Option<Priority>,
    /// `movement_speed_multiplier` is `runs`.
    pub(crate) speed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signature {
    Plain,
    WithChange,
    WithTime,
    WithBoth,
}

impl Signature {
    pub(crate) fn takes_change(self) -> bool {
        matches!(self, Self::WithChange | Self::WithBoth)
    }

    pub(crate) fn takes_time(self) -> bool {
        matches!(self, Self::WithTime | Self::WithBoth)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExitRule {
    Guard(Signature),
    Never,
    HigherPriority,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Update {
    ReturnsUnit,
    ReturnsFlow,
}

#[derive(Clone, Copy)]
pub(crate) enum Priority {
    Constant(i32),
    /// `runs % 4 - 1`, which moves whenever a hook or block touches the state.
    FromRuns,
}
