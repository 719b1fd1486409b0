//! What the topics share.

pub(crate) mod export;
pub(crate) mod probes;
pub(crate) mod script;
mod timeline;
mod world;

use multistate::{Cause, Machine, Outcome};
pub(crate) use timeline::timeline;
pub(crate) use world::World;

/// The leaf that a call entered, if it made a change.
pub(crate) fn entered<M: Machine>(outcome: Outcome<M>) -> Option<M::StateId> {
    outcome.change().map(|change| change.next())
}

/// Why a call was refused, if it was.
pub(crate) fn cause<M: Machine>(outcome: Outcome<M>) -> Option<Cause> {
    match outcome {
        Outcome::Refused(refusal) => Some(refusal.cause()),
        _ => None,
    }
}

/// The current leaf and its watcher, such as `Stand` or `Run in Move`.
pub(crate) fn place(machine: &impl Machine) -> String {
    match machine.watching() {
        Some(watcher) => format!("{} in {watcher}", machine.current()),
        None => machine.current().to_string(),
    }
}
