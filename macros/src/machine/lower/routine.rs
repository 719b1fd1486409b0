//! The functions that a machine is made of.

use crate::machine::model::{MultiIndex, StateIndex};

/// An index into the plan's handlers.
pub(crate) type HandlerIndex = usize;
/// An index among the inner machines.
pub(crate) type InnerIndex = usize;

/// In the order in which they are written out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Routine {
    Tick,
    Handle,
    Request,
    Preview,
    Start,
    Due,
    MayStop,
    Stop,
    /// Tries a buffered event, and keeps it if it is not spent.
    Keep(HandlerIndex),
    Arms(HandlerIndex),
    /// The arms of `on enter` or `on exit` for this parent.
    ParentHooks(HandlerIndex, StateIndex),
    TimedBlocks(HandlerIndex),
    /// The blocks of `on finish` that run as the state finishes.
    FinishBlocks(HandlerIndex),
    /// The arms again, only to ask whether one would act.
    Foresee(HandlerIndex),
    Retry,
    Hear,
    CatchUp,
    Lasts,
    Carry,
    GiveWay,
    Choose(MultiIndex),
    /// The same when a watcher chooses again, so that the current leaf may stay.
    Watch(MultiIndex),
    ChooseNextStep,
    ChooseDefault,
    ChooseResumed(StateIndex),
    ChooseAny,
    FinishesAlone,
    IsCurrent,
    Consider,
    MayLeave,
    AskLeaf,
    CanExit,
    CanEnter,
    ChangeToLeaf,
    Commit,
    Leave,
    RestartClocks,
    Enter,
    Update,
}
