//! What the rules tell a listener, in the order in which it happens.

use crate::Cause;
use crate::storage::counters::ClockId;

type Name = &'static str;

/// One thing that a call did. Names are those of the machine that the notes are about at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// The notes up to the matching `Out` are about the inner machine in this field. If user code
    /// panics, that `Out` never comes.
    Into {
        machine: Name,
    },
    Out,
    /// The pattern and conditions of the arm with this index in `GRAPH.arms()` held.
    ArmMatched(usize),
    /// It also did what it says. An arm whose target refuses, or is already current, does not.
    ArmActed(usize),
    AlreadyCurrent {
        target: Name,
    },
    /// A search begins. It ends in `Changed`, `Refused` or `Stayed`.
    Aimed {
        target: Name,
    },
    /// The guards that follow are asked about this leaf.
    Candidate {
        leaf: Name,
    },
    /// A guard that the state has was asked.
    Guard {
        state: Name,
        guard: Guard,
        answer: bool,
    },
    CoolingDown {
        state: Name,
    },
    /// A score or weight. One that is not above 0 takes its member out.
    Figure {
        multi: Name,
        member: Name,
        figure: f32,
    },
    Drew {
        multi: Name,
        member: Name,
        /// How many members could have come up.
        choices: u64,
    },
    /// The duration of a state that says `lasts(random ..)`, as one of so many.
    DrewDuration {
        state: Name,
        time: u32,
        choices: u64,
    },
    /// The candidates that follow would start this sequence, or none.
    Starting {
        sequence: Option<Name>,
    },
    /// The new leaf became current. Its `on_enter` follows. `previous` is `None` in a start.
    Changed {
        previous: Option<Name>,
        next: Name,
        target: Name,
    },
    Refused {
        target: Name,
        cause: Cause,
    },
    /// The watcher left the machine where it is.
    Stayed,
    /// An inner machine was stopped.
    Stopped {
        leaf: Name,
    },
    Finished,
    Done,
    Buffer {
        event: Name,
        fate: Fate,
    },
    /// A timer or a `lasts` told the times before this one from the rest.
    ClockEdge {
        clock: ClockId,
        time: u64,
    },
    /// `every` did so for each multiple of the period.
    ClockBeat {
        clock: ClockId,
        period: u32,
    },
    /// The leaf's clock may be read through a `Timing`.
    ClockRead,
    /// What `time_scale` has made of the step.
    Scaled(u32),
    /// The event finds the machine frozen by its `time_scale`.
    Frozen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    CanEnter,
    /// For a state with no `can_stay`, its `can_enter` answered.
    CanStay,
    CanExit,
}

/// What became of a buffered event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept {
        time: u32,
    },
    /// Its arms are about to be tried again.
    Retried,
    Spent,
    /// A newer event emptied its slot.
    Replaced,
    Expired,
    /// By a start, or by `done`.
    Dropped,
}
