//! What one call was, and what it did.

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
    #[cfg(feature = "server")]
    Setting,
}

#[derive(Default, PartialEq, Serialize)]
pub(crate) struct Story {
    pub(crate) call: Call,
    pub(crate) subject: String,
    pub(crate) notes: Vec<Step>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) found: Vec<Found>,
    /// The message, if the call panicked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) panic: Option<String>,
}

/// A machine that did not stand as the last recorded call had left it.
#[derive(PartialEq, Serialize)]
pub(crate) struct Found {
    /// Its number among the places.
    pub(crate) place: usize,
    /// `None` in the first call, or if it was not running.
    pub(crate) from: Option<Name>,
    /// `None` if it no longer runs.
    pub(crate) to: Option<Name>,
    pub(crate) first: bool,
}

/// Where a step has a `leaf`, other than a candidate's, it is the one that was current.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "note", rename_all = "lowercase")]
pub(crate) enum Step {
    In { name: Name },
    Out,
    Passed { index: usize, leaf: Name },
    Arm { index: usize, leaf: Name },
    Acted { index: usize },
    Already { target: Name },
    Aim { target: Name, leaf: Name },
    Candidate { leaf: Name },
    Guard { state: Name, hook: Name, answer: bool },
    Cooling { state: Name },
    Reentry { state: Name },
    Figure { multi: Name, member: Name, value: Figure },
    Draw { member: Name },
    Duration { state: Name, time: u32 },
    Changed { from: Option<Name>, to: Name, target: Name, sequence: Option<Name> },
    Refused { target: Name, cause: Name },
    Stayed,
    Stopped { leaf: Name },
    Finished,
    Done,
    Buffer { event: Name, fate: Name },
    Scaled { step: u32 },
    Frozen,
    Panicked,
}

/// Written as text, since JSON has no NaN, and a NaN is just what one wants to see here.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Figure(pub(crate) f32);

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:?}", self.0))
    }
}
