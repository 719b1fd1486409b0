//! Tells the listener, and with the feature `tracing` the log, how a call went.

use crate::listener::Listener;
use crate::moves::Move;
use crate::note::Note;
use crate::storage::layout::Layout;
use crate::{Cause, Change, Id, Machine, Outcome, Refusal};

macro_rules! log {
    ($layout:ty, $($fields:tt)*) => {
        #[cfg(feature = "tracing")]
        tracing::debug!(target: "multistate", machine = <$layout>::NAME, $($fields)*);
    };
}

#[inline(always)]
pub fn changed<I: Layout, L: Listener>(change: Move<I, I::Target>, listener: L) {
    log!(
        I,
        previous = change.previous.map(Id::name),
        next = change.next.name(),
        requested = change.target.name(),
        "changed",
    );
    if L::RELAYS {
        listener.takes_event();
        listener.enters(change.next.index());
    }
    if L::LISTENS {
        let previous = change.previous.map(Id::name);
        listener.hear(Note::Changed {
            previous,
            next: change.next.name(),
            target: change.target.name(),
        });
    }
}

#[inline]
pub const fn refusal<M: Machine>(
    current: M::StateId,
    target: M::Target,
    cause: Cause,
) -> Refusal<M> {
    Refusal { current, target, cause }
}

#[inline]
pub fn refused<M: Machine, L: Listener>(refusal: Refusal<M>, listener: L) -> Outcome<M> {
    let Refusal { target, cause, .. } = refusal;
    if L::LISTENS {
        listener.hear(Note::Refused { target: target.name(), cause });
    }
    if !L::REHEARSES {
        log!(M::__Layout, current = refusal.current.name(), requested = target.name(), cause = ?cause, "refused");
    }
    Outcome::Refused(refusal)
}

#[inline]
pub fn stopped<I: Layout, L: Listener>(leaf: I, listener: L) {
    log!(I, current = leaf.name(), "stopped");
    listener.hear(Note::Stopped { leaf: leaf.name() });
}

#[inline]
pub fn ended<I: Layout, L: Listener>(_leaf: I, listener: L) {
    log!(I, current = _leaf.name(), "done");
    listener.hear(Note::Done);
}

/// A call's changes as one: from where the first began, to where the last ended.
#[inline]
pub fn joined<M: Machine>(earlier: Option<Change<M>>, mut last: Change<M>) -> Change<M> {
    if let Some(earlier) = earlier {
        last.__move.previous = earlier.previous();
    }
    last
}

/// The outcome of an event, and of what its host has heard after it.
#[inline]
pub fn then<M: Machine>(own: Outcome<M>, heard: Outcome<M>) -> Outcome<M> {
    heard.change().map_or(own, |last| Outcome::Changed(joined(own.change(), last)))
}
