//! What is compared. These types mirror the library's, so that the interpreter needs none of it.

use crate::declaration::{InnerId, StateId, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) previous: Option<StateId>,
    pub(crate) next: StateId,
    pub(crate) target: Target,
    pub(crate) next_priority: i32,
    pub(crate) is_stop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub(crate) elapsed: u32,
    pub(crate) step: u32,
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
    NeedsData,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Changed(Change),
    Unchanged,
    Buffered,
    Refused(Refusal),
}

impl Outcome {
    pub(crate) fn change(self) -> Option<Change> {
        if let Self::Changed(change) = self { Some(change) } else { None }
    }
}

/// What became of a candidate. A refusal names the state whose guard said no.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Chosen,
    CannotExit(Refuser),
    CannotEnter(StateId),
    CoolingDown(StateId),
    NoScore,
    NotAsked,
}

/// A state, and the inner machine that it is in, if any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Refuser {
    pub(crate) state: StateId,
    pub(crate) inside: Option<InnerId>,
}

/// What `explain` says of one candidate.
#[derive(Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) leaf: StateId,
    pub(crate) verdict: Verdict,
    /// How many were tried before it.
    pub(crate) order: Option<usize>,
    pub(crate) figure: Option<f32>,
}

/// A score or weight that was read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weighed {
    pub(crate) multi: Target,
    pub(crate) member: Target,
    pub(crate) figure: f32,
}

/// What a figure counts as: 0 if it takes its member out, and at most `f32::MAX`.
pub(crate) fn counted(figure: f32) -> f32 {
    if figure > 0.0 { figure.min(f32::MAX) } else { 0.0 }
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
        lines: Vec<Line>,
        figures: Vec<Weighed>,
        result: Result<StateId, Refusal>,
        can_set: Result<StateId, Refusal>,
    },
    Tick(Option<Change>),
    Started(Change),
    /// The amount in what `take_result` gave.
    Taken(Option<u32>),
    /// The user's code panicked, on purpose.
    Tripped,
}

/// All that can be read from a machine between steps. What it does not declare is empty.
#[derive(Debug, PartialEq)]
pub(crate) struct Status {
    pub(crate) current: StateId,
    pub(crate) watching: Option<Target>,
    pub(crate) following: Option<Target>,
    pub(crate) is_finished: bool,
    pub(crate) is_done: bool,
    pub(crate) elapsed: Option<u32>,
    pub(crate) is_buffering: Option<bool>,
    pub(crate) priority: i32,
    pub(crate) speed: f32,
    pub(crate) viewed_runs: Option<u32>,
    pub(crate) runs: Vec<u32>,
    /// Of each state that has a cooldown.
    pub(crate) cooldowns: Vec<u32>,
    /// The amount in the data of each leaf that can hold some.
    pub(crate) data: Vec<Option<u32>>,
    pub(crate) inner: Vec<Status>,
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

/// A state, and the number of its machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Site {
    pub(crate) machine: usize,
    pub(crate) state: usize,
}

/// One run of the user's code. It has a `change` or a `time` if that code is given one.
#[derive(Debug, PartialEq)]
pub(crate) enum Call {
    Hook {
        hook: Hook,
        site: Site,
        runs: u32,
        change: Option<Change>,
        time: Option<Timing>,
        /// Tells contexts apart.
        mood: u8,
    },
    /// An arm's block, or `observe`.
    Block {
        tag: u32,
        read: u32,
        change: Option<Change>,
    },
    /// A score, weight or margin, the time of a `cooldown`, an end of a random range, an
    /// argument of `pass`, or what an `if let` matches.
    Read {
        tag: u32,
    },
    /// A leaf's data, or a result.
    Made {
        amount: u32,
    },
    DataDropped {
        amount: u32,
    },
    ResultDropped {
        amount: u32,
    },
}
