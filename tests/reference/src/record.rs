//! What is compared. These types mirror the library's, so that the interpreter needs none of it.

use crate::declaration::{StateId, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) previous: Option<StateId>,
    pub(crate) next: StateId,
    pub(crate) target: Target,
    pub(crate) next_priority: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub(crate) current: StateId,
    pub(crate) target: Target,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    CannotExit,
    CannotEnter,
    NoMember,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Changed(Change),
    Unchanged,
    Buffered,
    Refused(Refusal),
}

/// What became of a candidate. A refusal names the state whose guard said no.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Chosen,
    CannotExit(StateId),
    CannotEnter(StateId),
    NotAsked,
}

/// What a step returns.
#[derive(Debug, PartialEq)]
pub(crate) enum Reply {
    Nothing,
    Outcome(Outcome),
    FirstOutcome(Option<Outcome>),
    Preview(Result<StateId, Refusal>),
    FirstPreview(Option<StateId>),
    Explanation {
        verdicts: Vec<(StateId, Verdict)>,
        result: Result<StateId, Refusal>,
        can_set: Result<StateId, Refusal>,
    },
    Tick(Option<Change>),
}

/// All that can be read from a machine between steps. `None` is for what it does not declare.
#[derive(Debug, PartialEq)]
pub(crate) struct Status {
    pub(crate) current: StateId,
    pub(crate) watching: Option<Target>,
    pub(crate) is_finished: bool,
    pub(crate) elapsed: Option<u32>,
    pub(crate) is_buffering: Option<bool>,
    pub(crate) priority: i32,
    pub(crate) speed: f32,
    pub(crate) viewed_runs: Option<u32>,
    pub(crate) runs: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hook {
    CanEnter,
    CanExit,
    CanStay,
    OnEnter,
    OnExit,
    Update,
}

/// One run of the user's code. It has a `change` if that code is given one.
#[derive(Debug, PartialEq)]
pub(crate) enum Call {
    Hook {
        hook: Hook,
        state: StateId,
        runs: u32,
        change: Option<Change>,
    },
    /// An arm's block, or `observe`.
    Block {
        tag: u32,
        read: u32,
        change: Option<Change>,
    },
}
