//! The language in which `rules` says what a machine does, and which `generate` spells out.

use std::ops::Range;

use proc_macro2::Ident;

use super::handlers::PlannedArm;
pub(crate) use super::routine::{HandlerIndex, InnerIndex, Routine};
pub(crate) use super::storage::{Clock, StepOf};
use crate::machine::ast::Manner;
use crate::machine::model::{LeafIndex, MultiIndex, State, StateIndex};

pub(crate) struct Function<'a> {
    pub(crate) routine: Routine,
    pub(crate) body: Steps<'a>,
}

pub(crate) struct Call<'a> {
    pub(crate) routine: Routine,
    /// For a routine that takes them. With `None` the caller hands on its own.
    pub(crate) leaf: Option<&'a Ident>,
    pub(crate) manner: Option<Manner>,
}

pub(crate) type Steps<'a> = Vec<Step<'a>>;

pub(crate) enum Step<'a> {
    If(Test<'a>, Steps<'a>, Steps<'a>),
    ByLeaf(Subject, Vec<Case<Steps<'a>>>),
    /// By the auto multi that watches a state that has not finished, or else the second if it has.
    ByWatcher(Vec<(MultiIndex, Steps<'a>)>, Steps<'a>),
    /// By the step that the search's status is in.
    ByStep(Vec<(StepOf, Steps<'a>)>),
    /// By the multi that the target is, or else for a leaf.
    ByTarget(Vec<(MultiIndex, Steps<'a>)>, Steps<'a>),
    /// The first of these arms that matches.
    Arms(Vec<(&'a PlannedArm<'a>, Steps<'a>)>),
    /// If this event is kept.
    IfKept(HandlerIndex, Steps<'a>),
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
    RecallCurrent,
    RecallTarget,
    OpenChange(Aim<'a>),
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
    Observe,

    // A search.
    SetCandidate,
    SetTarget(Aim<'a>),
    SetStatus(Status),
    SetWatcher(MultiIndex),
    KeepWatcher,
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
    Pass(&'a [(Ident, InnerIndex)]),
    /// With `for_good`, any sequence ends too.
    Finish {
        for_good: bool,
    },
    MarkDone,

    // Time.
    BeginTick,
    /// The outcome's change, if it has one, becomes the tick's.
    Record,
    MeasureSpans,
    Advance(Clock),
    ResetClocks,
    CountDown(&'a State),

    // Kept events.
    Empty(HandlerIndex, Fate),
    Age,
    DropKept,

    // Inner machines.
    StartInner(InnerIndex, Resumes),
    MarkStarted(InnerIndex),
    TickInner(InnerIndex),
    StopInner(InnerIndex),
    Rest(InnerIndex, Test<'a>),
    DropData,
}

pub(crate) enum Test<'a> {
    Always(bool),
    All(Vec<Test<'a>>),
    Any(Vec<Test<'a>>),
    Not(Box<Test<'a>>),
    ByLeaf(Subject, Vec<Case<Test<'a>>>),
    Holds(Call<'a>),

    // What only the compiler knows.
    AnyState(Has),
    IsAskedOnce(&'a State),
    Listens,
    Rehearses,

    // Where the machine stands.
    In(Subject, &'a State),
    InAny(Vec<LeafIndex>),
    /// The leaf that history has recalled is the current one.
    IsInRecalled,
    IsInTarget,
    Finished,
    /// The state has finished, and not merely one step of a sequence that goes on.
    GivenWay,
    HasNextStep,
    Done,
    Watching(MultiIndex),
    /// With `None`, that no sequence is followed.
    Following(Option<MultiIndex>),
    Lasted(&'a State, Clock),
    AnyKept,
    WasCurrent,

    // The change under way.
    Ask(Guard, &'a State),
    HasCooled(&'a State, Box<Test<'a>>),
    Leaves(&'a State),
    Enters(&'a State),
    ReEnters,
    /// The candidate would start this sequence.
    Starts(MultiIndex),
    Is(Manner),
    AsksExit,
    /// Notes the exit guards' answer for the refusal's cause.
    ExitGuardsSay(Box<Test<'a>>),
    /// A leaf's guards refuse, and the cause is at hand.
    Refuses(Call<'a>),
    Stays,
    IsRanked(usize),
    TargetHoldsData,
    Resumes,

    // What has come of it.
    Changed,
    Spent,
    TickChanged,
    /// Runs the state's `update`.
    UpdateFinishes(&'a State),

    MayStop(InnerIndex),
    IsStarted(InnerIndex),
    InnerIsDone(InnerIndex),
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
    Change,
    Winner,
    Refusal,
    Objection(Option<Cause>),
}

/// What a listener hears.
pub(crate) enum Note<'a> {
    Matched(usize),
    Acts,
    AlreadyCurrent(Aim<'a>),
    Aimed { by_search: bool },
    Candidate,
    Changed,
    Stayed,
    Stopped,
    Retried(HandlerIndex),
    ClockRead,
}

#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    /// With the user's own word, on which go-to-definition then works.
    Leaf(LeafIndex, &'a Ident),
    Multi(MultiIndex, &'a Ident),
    /// The leaf that the function was given, or that history has recalled.
    GivenLeaf,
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
