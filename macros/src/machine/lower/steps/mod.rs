//! The language in which `rules` says what a machine does, and which `generate` spells out.

mod condition;

use std::ops::Range;

use proc_macro2::Ident;

pub(crate) use self::condition::Test;
use super::handlers::PlannedArm;
pub(crate) use super::marks::{Clock, Debtor, Mark};
pub(crate) use super::routine::{HandlerIndex, InnerIndex, Routine};
pub(crate) use super::storage::StepOf;
use crate::machine::ast::Manner;
use crate::machine::model::{Action, LeafIndex, MultiIndex, State, StateIndex};

pub(crate) struct Function<'a> {
    pub(crate) routine: Routine,
    pub(crate) body: Steps<'a>,
}

pub(crate) struct Call<'a> {
    pub(crate) routine: Routine,
    /// For a routine that takes them. With `None` the caller hands on its own.
    pub(crate) aim: Option<Aim<'a>>,
    pub(crate) manner: Option<Manner>,
    pub(crate) stretch: Option<Stretch>,
    /// Whether it is only for the states that hearing has entered.
    pub(crate) is_late: bool,
    pub(crate) flags: Vec<Test<'a>>,
}

impl Call<'_> {
    pub(crate) fn of(routine: Routine) -> Self {
        Self { routine, aim: None, manner: None, stretch: None, is_late: false, flags: Vec::new() }
    }
}

/// What the timed blocks are run for.
#[derive(Clone, Copy)]
pub(crate) enum Stretch {
    Step,
    /// The step, for those that have not had their turn.
    Remaining,
    /// The step, for the clocks that hearing has started.
    Late,
    HeadStart,
    End,
}

pub(crate) type Steps<'a> = Vec<Step<'a>>;

pub(crate) enum Step<'a> {
    If(Test<'a>, Steps<'a>, Steps<'a>),
    ByLeaf(Subject, Vec<Case<Steps<'a>>>),
    /// By the auto multi that watches a state that has not finished, or else the second if it has.
    ByWatcher(Vec<(MultiIndex, Steps<'a>)>, Steps<'a>),
    /// By the step that the search's status is in.
    ByPlaceInSequence(Vec<(StepOf, Steps<'a>)>),
    /// By the multi that the target is, or else for a leaf.
    ByTarget(Vec<(MultiIndex, Steps<'a>)>, Steps<'a>),
    /// The first of these arms that matches.
    Arms(Vec<(&'a PlannedArm<'a>, Steps<'a>)>),
    /// If this event is kept.
    IfKept(HandlerIndex, Steps<'a>),
    While(Test<'a>, Steps<'a>),
    Break,
    /// Tells the optimiser that most ticks do not come this way.
    Seldom,
    Do(Call<'a>),
    /// Calls, and holds on to the outcome.
    Try(Call<'a>),
    /// Hands the event to its function, and holds on to the outcome.
    Route,
    Return(Answer<'a>),
    Tell(Note<'a>),

    // A change, in the order of its steps.
    RememberCurrent(Test<'a>),
    /// Each of these makes a leaf the given one.
    RecallHistory(StateIndex),
    RecallTarget,
    OpenChange(Aim<'a>),
    /// A stop, or else a start, in the current leaf.
    OpenCatchUp {
        is_stop: bool,
    },
    OpenSearch(Aim<'a>, Option<Manner>),
    ReadPriority,
    /// `returns` says whether the refusal is the function's answer.
    Refuse {
        by_search: bool,
        returns: bool,
    },
    AdoptWinner,
    AdoptDice,
    Run(Hook, &'a State),
    StartCooldown(&'a State),
    /// What an arm runs between the exits and the move. Any data changes hands here.
    HandOver(Option<&'a PlannedArm<'a>>),
    Move(Status),
    Remember,
    Forget(StateIndex),
    Observe,

    // A search.
    SetCandidate,
    SetTarget(Aim<'a>),
    SetStatus(Status),
    SetWatcher(MultiIndex),
    RememberWatch,
    RestoreWatch,
    /// Begins again, as if nothing had been tried.
    ResetSearch(Manner),
    /// A refusal that is not the exit guards' is that of a leaf's entry guards.
    BlameEntry,
    SetCause(Cause),
    MarkStart,
    Stay,
    Rank(MultiIndex),
    Favour(MultiIndex, usize),
    TakeOut(usize),
    /// The steps for each member, in the order of the ranking, until one of them returns.
    ByRank(MultiIndex, Vec<Steps<'a>>),

    // An arm that stays.
    LoneBlock(&'a PlannedArm<'a>),
    /// The action is a `pass`. With `asks`, it notes whether any machine takes the event.
    Pass {
        arm: &'a PlannedArm<'a>,
        action: &'a Action,
        asks: bool,
    },
    RememberStatus,
    MarkFinished,
    MarkUnfinished,
    NoteFinishedParent(&'a State),
    EndSequence,
    MarkDone,

    // Time.
    ScaleTime,
    Freeze,
    BeginCall,
    BeginTurn,
    /// The outcome's change, if it has one, joins the call's.
    Record,
    Advance(Clock),
    NoteStride,
    Restart(Clock),
    ResetMarks,
    ReadDuration(&'a State),
    DrawDuration(&'a State),
    NoteLasted(&'a State),
    DropOvershoot,
    LimitCarry,
    GiveCarry(Clock),
    /// The arms are about to see the clock that this mark is for.
    See(Mark),
    /// So many of the timed blocks have had their turn.
    PassBlocks(usize),
    CountDown(&'a State),

    // Kept events.
    Empty(HandlerIndex, Fate),
    /// Returns if the machine is frozen, and the event has a time to be kept for.
    KeepIfFrozen(HandlerIndex),
    Expire,
    Age,
    DropKept,

    // Inner machines.
    /// In plain time, a machine that has just arrived is not charged for the step.
    DiscountTime,
    Arrive(InnerIndex, Arrival),
    StartInner(InnerIndex, Resumes),
    MarkStarted(InnerIndex, bool),
    TickInner(InnerIndex),
    StopInner(InnerIndex, Stop),
    NoteStop,
    Rest(InnerIndex, Test<'a>),
    DropData,
    /// Puts the history, and all the machines inside, back as they were at first.
    ForgetAll,
    DropResult,

    // Hearing them.
    BeginHearing,
    /// Calls the arms of some news, with any result, and holds on to the outcome.
    TryNews(Call<'a>),
    GiveBackResult,
    GiveWaySoon,
    /// Joins the outcome of the call to the one that is held.
    Then(Call<'a>),
    Set(Mark, bool),
    /// From here on, the states that are entered are noted.
    WatchEntries,
    NoteEntered(&'a State),
    NoteRestarted(&'a State),

    Foresee(Sight<'a>),
}

/// What `due_in` notes.
pub(crate) enum Sight<'a> {
    /// Returns if `time_scale` has frozen the machine.
    Freeze,
    Begin,
    Cooldown(&'a State),
    /// When the kept events run out.
    Expiry,
    Change,
    /// The user's code runs, or is asked, in every tick.
    Work,
    /// An arm of `on tick` ends the others.
    Shut {
        has_window: bool,
    },
    MovesInner,
}

pub(crate) enum Answer<'a> {
    Whether(Test<'a>),
    Of(Call<'a>),
    Routed,
    /// The outcome that was held on to.
    Outcome,
    Changed,
    Unchanged,
    /// Of a buffered event's arms, that they leave it unspent.
    Unspent,
    /// Keeps this event for its time.
    Kept(HandlerIndex),
    /// The change that a tick made.
    Made,
    MadeOrUnchanged,
    Nothing,
    Change,
    Winner,
    Refusal,
    Objection(Option<Cause>),
    /// What has been foreseen.
    Due,
    AlwaysDue,
}

/// What a listener hears.
pub(crate) enum Note<'a> {
    Matched(usize),
    Acts,
    /// The event has been taken.
    Took,
    AlreadyCurrent(Aim<'a>),
    Aimed {
        by_search: bool,
    },
    Candidate,
    Changed,
    Stayed,
    Stopped,
    Retried(HandlerIndex),
    ClockRead,
    /// With `None`, the search leaves the sequence that it was trying.
    Tries(Option<MultiIndex>),
}

#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    /// With the user's own word, on which go-to-definition then works.
    Leaf(LeafIndex, &'a Ident),
    Multi(MultiIndex, &'a Ident),
    /// The leaf that the function was given, or that history has recalled.
    GivenLeaf,
    /// A parent in which `resume` may lead to more than the leaf that history recalls.
    Resumed(StateIndex),
    GivenTarget,
    CurrentLeaf,
    /// No leaf: the machine stops.
    Stop,
}

/// The watch and the step that a leaf is entered with.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Clear,
    /// The present ones if it is re-entered, and else none.
    KeptOnReEntry,
    Present,
    Chosen,
    Recalled,
    Step(StepOf),
}

pub(crate) struct Case<T> {
    pub(crate) leaves: Range<LeafIndex>,
    pub(crate) body: T,
}

#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Current,
    Next,
}

#[derive(Clone, Copy)]
pub(crate) enum Guard {
    Enter,
    Stay,
    Exit,
}

#[derive(Clone, Copy)]
pub(crate) enum Hook {
    OnEnter,
    OnExit,
}

/// A kind of hook that some state of the machine may have.
#[derive(Clone, Copy)]
pub(crate) enum Has {
    /// A guard or a priority.
    Say,
    CanExit,
    CanExitUnderWatch,
    OnEnter,
    OnExit,
    Update,
    Priority,
    Timing,
}

#[derive(Clone, Copy)]
pub(crate) enum Cause {
    CannotExit,
    CannotEnter,
    NeedsData,
    /// The one that a leaf's guards have just given.
    Given,
}

#[derive(Clone, Copy)]
pub(crate) enum Fate {
    Replaced,
    Spent,
}

#[derive(Clone, Copy)]
pub(crate) enum Resumes {
    Yes,
    No,
}

/// How an inner machine comes to its next tick.
#[derive(Clone, Copy)]
pub(crate) enum Arrival {
    Started,
    Unpaused,
    AsOwn,
}

#[derive(Clone, Copy)]
pub(crate) enum Stop {
    /// It will be resumed.
    ForNow,
    Final,
    /// It was stopped for now, and will not be resumed after all.
    Release,
}
