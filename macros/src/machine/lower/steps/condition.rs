//! What a step can ask.

use super::{Call, Case, Clock, Guard, Has, InnerIndex, Mark, Status, StepOf, Stop, Subject};
use crate::machine::ast::Manner;
use crate::machine::model::{LeafIndex, MultiIndex, State};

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
    StaysByEnter(&'a State),
    TakesTiming(&'a State),
    HasUpdate(&'a State),
    UpdateMayFinish(&'a State),
    InnerCanBeDone(InnerIndex),
    /// It may have a cooldown, at any depth.
    InnerMayCool(InnerIndex),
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
    HasNextStep(Status),
    /// Of the status that was remembered.
    HadFinished,
    HadNextStep,
    IsFinishing,
    IsGivingWay,
    /// This parent, or one around it, has finished.
    HasFinishedAround(&'a State),
    HasHistory(&'a State),
    RecalledHadFinished,
    Done,
    Watching(MultiIndex),
    /// With `None`, that no sequence is followed.
    Following(Option<MultiIndex>),
    IsInStep(StepOf),
    Lasted(&'a State),
    IsAtZero(Clock),
    HasLasted,
    HasOvershoot,
    HasCarried,
    /// The timed block at this place among them has not had its turn.
    IsYetToRun(usize),
    AnyKept,
    WasCurrent,

    // The change under way.
    Ask(Guard, &'a State),
    HasCooled(&'a State, Box<Test<'a>>),
    Leaves(&'a State),
    Enters(&'a State),
    ReEnters,
    WinnerIsCurrent,
    TargetIs(MultiIndex),
    /// The candidate would be one of these steps.
    Tries(Vec<StepOf>),
    /// The change that has been made has started this sequence.
    HasStarted(MultiIndex),
    Is(Manner),
    /// Notes the exit guards' answer for the refusal's cause.
    ExitGuardsSay(Box<Test<'a>>),
    /// A leaf's guards refuse, and the cause is at hand.
    Refuses(Call<'a>),
    Allows(Call<'a>),
    Stays,
    IsRanked(usize),
    TargetHoldsData,
    Resumes,

    // What has come of it.
    Changed,
    Refused,
    Spent,
    HasChanged,
    /// Runs the state's `update`.
    UpdateFinishes(&'a State),

    MayStop(InnerIndex),
    IsStarted(InnerIndex),
    InnerIsDone(InnerIndex),
    InnerHasJustStarted(InnerIndex),
    HasJustStarted,
    StopIs(Stop),
    /// The change under way is a stop after which the machine will not go on.
    StopsForGood,
    WasTaken,
    IsSet(Mark),
    IsFrozen,
    GivesWay,
    /// This call of `update`, or of the timed blocks, is for the state or clock at this level too.
    Reaches(usize),

    // For `due_in`. Each also notes what it has learnt.
    WillHaveLasted(&'a State),
    /// It has something to do at once.
    InnerIsDue(InnerIndex),
    IsFirstRound,
    HasNextRound,
    IsShut,
}
