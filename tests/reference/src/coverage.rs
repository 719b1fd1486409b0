//! Counts how often the interpreter applies each rule that a random run might miss.

use std::cell::RefCell;

macro_rules! rules {
    ($($name:ident,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Rule { $($name),+ }

        const RULES: &[Rule] = &[$(Rule::$name),+];
    };
}

rules! {
    // Time
    LeafHasLasted, LeafHasLastedByUpdates, ParentHasLasted, InsideAWindow, OutsideAWindow, Every,
    EveryByUpdates, EveryZero, ParentAfter, ParentDuring, ParentEvery, ArmReadsElapsed,
    ArmReadsTheStep, ArmReadsAStepOfZero, TimingInCanExit, TimingInCanStay, TimingInOnExit,
    TimingInUpdate,

    // Timed blocks
    Marker, MarkerByUpdates, ParentMarker, WindowBlock, BeatOfAState, BeatOfTheMachine,
    BeatPastTheEndOfAClock, StepJumpsOverAWindow, TimedBlockSeesFrameZero, TimedBlockAtTheEnd,
    TimedBlockOutlivesAChange, TimedBlocksBeforeEarlyBlocks,

    // Durations
    Carry, CarryByUpdates, CarryIsCapped, CarryReachesAParent, AfterDoesNotCarry,
    TimedBlockInAHeadStart, TimedBlockCoversACarry, DurationIsDrawn, DurationWithNoDraw,
    RandomRangeIsEmpty,

    // `time_scale`
    RemainderAddsAUnit, StepIsScaledToZero, ScaledStepSaturates, TickWhileFrozen,
    FrozenMachineKeepsAnEvent, FrozenMachineTriesAnEventWithNoTime, FrozenHostPasses,

    // Finishing
    FinishWithABlock, EarlyBlock, EarlyBlockOfAStep, EarlyBlockAsASequenceBreaksOff, LateBlock,
    FinishArmsOvertakeAWildcard, WildcardRepeatsAFinishedState,

    // Parents with a default
    ParentsDefault, DefaultOutsideAFinishedParent, ParentsDefaultKeepsTheWatch,
    ParentIsAlreadyCurrent, ParentIsCurrentThoughItsLeafFinished, ParentIsReEntered,
    ParentIsRefused, CooldownRefusesAParentsReEntry, ResumeStartsAtTheParentsDefault,

    // `on enter` and `on exit`
    HookArmOfALeaf, HookArmOfAParent, HookArmEditsData,

    // Cooldowns and `once`
    LeafIsCoolingDown, ParentIsCoolingDown, CooldownRefusesReEntry, ForcedWhileCoolingDown,
    ForcedReEntryRestartsACooldown, ChangeInsideACoolingParent, OnceSkipsAnActiveParent,
    OnceIsNotAskedForStaying,

    // Kept events
    OtherSlotIsKept, SeveralEventsAreKept, KeptEventFollowsAChange, EarlierKeptEventIsTriedAgain,
    SeveralChangesInATick, KeptEventExpiresUntried, OvershootSavesAKeptEvent,

    // Scores and weights
    BestMemberRefuses, ScoresTie, MarginDecides, FigureIsNotPositive, FigureIsNaN, InfiniteFigure,
    NoMemberIsLeft, DrawsAgain, HolderGoesFirstWithNoDraw, ChangeAfterADraw, RefusalAfterADraw,

    // Sequences
    NextStepIsALeaf, NextStepIsAMulti, NextStepRefuses, NextStepKeepsTheWatch, LastStepFinishes,
    SequenceIsAlreadyCurrent, StillCurrentBetweenSteps, ExitRefusedBetweenSteps,
    LeafKeepsItsSequence, ParentEndsASequence, FollowedSequenceStays, FollowedSequenceIsOut,
    SequenceHoldsTheLeaf, WatcherTriesASequenceFromTheCurrentLeaf, SequenceMeetsItsParentsCooldown,
    SequenceAsksItsParentOnce, SequenceRestartsItsParentsClock, NextStepIsTheSameLeaf,
    NextStepSkipsAnActiveParent, LeafIsACandidateTwice, BegunSequenceIsNotAskedAgain,
    BegunSequenceOutlivesItsScore, BegunSequenceOutlivesItsWeight, ResumeGoesToTheNextStep,
    ResumeAfterTheLastStep, InnerResumesAfterAFinishedStep,

    // Hosts
    SameContext, PlaceAsContext, DataAsContext, NoContext, HostReadsItsMachine, InnerRefusesToStop,
    FinishedInnerIsNotAsked, HookSeesAStop, StopStartsACooldown, HostIsLeftBeforeItWasEntered,
    StartDropsKeptEvents, IdleMachineCoolsDown, ResumeKeepsTheWatch, ResumeKeepsTheSequence,
    ResumeStartsAfreshAfterDone, PauseGoesOn, PauseFreezesCooldowns, PauseStartsAfreshAfterDone,
    StartedByUpdates, StartedInPlainTime, UnpausedByUpdates, UnpausedInPlainTime,
    MachinesGetTheRealStep, HostCoolsAStartedMachine, FreshStartResetsAnInnerMachine,
    DonePauseIsStopped, FinalStopReachesAnActivePause, FinalStopReachesAnIdlePause,
    FinalStopGoesThroughAResume,

    // Passing
    PassToOne, PassToSeveral, PassTheEventItself, PassAnotherEvent, PassInATick,
    InnerKeepsAPassedEvent, ElseActs, ElseIsSkipped, EventThatNoneTookStaysKept,

    // Hearing
    NewsOfALeaf, NewsOfALeafThatIsLeft, NewsOfDone, NewsMatchesNoArm, NewsWaits, DoneInNews,
    ArmKeepsItsHostFromFinishing, HostGivesWayInATick, HostGivesWayAtOnce,
    KeptEventIsTriedAfterHearing, HearingChangesAnOutcome, UpdateAfterHearing,
    TimedBlockAfterHearing,

    // Results and `if let`
    NewsOfAResult, ResultWaits, CodeTakesAResult, ChangeDropsAResult, BlockReadsWhatIfLetBound,
    IfLetMovesAPayload,

    // `done`
    DoneInEvent, DoneInTick, DoneInFinish, DoneWithABlock, DoneDropsKeptEvents, DoneEndsASequence,
    EventWhileDone, TickWhileDone, RequestEndsDone, DoneMachineIsStopped,
    DoneMachineCoolsItsMachines, SomeMachinesAreDone, AllMachinesAreDone,

    // Data
    NeedsData, DataMoves, BlockEditsData, DataDropsBeforeTheBlock, BoundDataDropsAfterTheBlock,
    BoundDataDropsAfterTheNewIsMade, CurrentLeafKeepsItsData, RefusalKeepsBoundData, StartDropsData,
    StopDropsData, PanicWhileDataIsOut,

    // Events
    EventWithNoBlock, BorrowedPayload, StructVariant,

    // Saves
    SavesASequence, SavesAParentsClock, SavesACooldown, SavesSeveralKeptEvents, SavesDice,
    SavesDone, SavesData, SavesAnInnerMachine, SavesADrawnDuration, SavesARemainder,
    SavesAFinishedParent, SavesALaterStep, SavesAResult, SavesWaitingNews,
}

thread_local! {
    static COUNTS: RefCell<[usize; RULES.len()]> = const { RefCell::new([0; RULES.len()]) };
}

pub(crate) fn saw(rule: Rule) {
    COUNTS.with_borrow_mut(|counts| counts[rule as usize] += 1);
}

pub(crate) fn saw_if(applies: bool, rule: Rule) {
    if applies {
        saw(rule);
    }
}

/// Each rule, and how often this thread has applied it since it last asked.
pub(crate) fn take_counts() -> Vec<(Rule, usize)> {
    RULES.iter().copied().zip(COUNTS.replace([0; RULES.len()])).collect()
}
