//! What one call was, and what it did.

use multistate::__tools::{Fate, Guard, Note};
use serde::{Serialize, Serializer};

type Name = &'static str;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Call {
    #[default]
    Tick,
    Event,
    Request,
    Start,
    Note,
    Setting,
}

#[derive(Default, PartialEq, Serialize)]
pub(crate) struct Story {
    pub(crate) call: Call,
    pub(crate) subject: String,
    pub(crate) notes: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "note", rename_all = "lowercase")]
pub(crate) enum Step {
    In { name: Name },
    Out,
    Arm { index: usize },
    Acted { index: usize },
    Already { target: Name },
    Aim { target: Name },
    Candidate { leaf: Name },
    Guard { state: Name, hook: Name, answer: bool },
    Cooling { state: Name },
    Figure { multi: Name, member: Name, value: Figure },
    Draw { member: Name },
    Changed { from: Option<Name>, to: Name },
    Refused { target: Name },
    Stayed,
    Stopped { leaf: Name },
    Finished,
    Done,
    Buffer { event: Name, fate: Name },
    Panicked,
}

/// Written as text, since JSON has no NaN, and a NaN is just what one wants to see here.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Figure(f32);

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:?}", self.0))
    }
}

/// Leaves out a visit to an inner machine in which nothing happened, as in most ticks.
pub(crate) fn add(notes: &mut Vec<Step>, note: Note) {
    match (notes.last(), Step::of(note)) {
        (Some(Step::In { .. }), Some(Step::Out)) => _ = notes.pop(),
        (_, step) => notes.extend(step),
    }
}

impl Step {
    /// `None` for the notes that only a checker wants.
    fn of(note: Note) -> Option<Self> {
        Some(match note {
            Note::Into { machine } => Self::In { name: machine },
            Note::Out => Self::Out,
            Note::ArmMatched(index) => Self::Arm { index },
            Note::ArmActed(index) => Self::Acted { index },
            Note::AlreadyCurrent { target } => Self::Already { target },
            Note::Aimed { target } => Self::Aim { target },
            Note::Candidate { leaf } => Self::Candidate { leaf },
            Note::Guard { state, guard, answer } => {
                Self::Guard { state, hook: hook(guard), answer }
            }
            Note::CoolingDown { state } => Self::Cooling { state },
            Note::Figure { multi, member, figure } => {
                Self::Figure { multi, member, value: Figure(figure) }
            }
            Note::Drew { member, .. } => Self::Draw { member },
            Note::Changed { previous, next, .. } => Self::Changed { from: previous, to: next },
            Note::Refused { target, .. } => Self::Refused { target },
            Note::Stayed => Self::Stayed,
            Note::Stopped { leaf } => Self::Stopped { leaf },
            Note::Finished => Self::Finished,
            Note::Done => Self::Done,
            Note::Buffer { event, fate } => Self::Buffer { event, fate: word(fate) },
            Note::ClockEdge { .. }
            | Note::ClockBeat { .. }
            | Note::Scaled(_)
            | Note::ClockRead
            | Note::Starting { .. }
            | Note::DrewDuration { .. } => return None,
        })
    }
}

fn hook(guard: Guard) -> Name {
    match guard {
        Guard::CanEnter => "can_enter",
        Guard::CanStay => "can_stay",
        Guard::CanExit => "can_exit",
    }
}

fn word(fate: Fate) -> Name {
    match fate {
        Fate::Kept { .. } => "kept",
        Fate::Retried => "retried",
        Fate::Spent => "spent",
        Fate::Replaced => "replaced",
        Fate::Expired => "expired",
        Fate::Dropped => "dropped",
    }
}
