//! Filling, emptying and aging the slots of buffered events.
//!
//! An event's arms say `Buffered` or `Refused` when they leave it unspent.

use core::num::NonZeroU32;

use super::foresight::Foresight;
use crate::listener::Listener;
use crate::note::{Fate, Note};
use crate::storage::slots::{Buffered, Kept, Slots};
use crate::{Machine, Outcome};

#[inline(always)]
pub const fn is_spent<M: Machine>(outcome: &Outcome<M>) -> bool {
    matches!(outcome, Outcome::Changed(_) | Outcome::Unchanged)
}

/// With no time to keep the event for, the outcome of its arms stands.
#[inline]
pub fn keep<M: Machine, E: Buffered, L: Listener>(
    slot: &mut Option<Kept<E>>,
    time: u32,
    event: E,
    outcome: Outcome<M>,
    listener: L,
) -> Outcome<M> {
    let Some(time_left) = NonZeroU32::new(time) else {
        return if outcome.is_refused() { outcome } else { Outcome::Unchanged };
    };
    let kept = Kept { event, time_left };
    listener.takes_event();
    if L::LISTENS {
        listener.hear(Note::Buffer { event: kept.name(), fate: Fate::Kept { time } });
    }
    if !L::REHEARSES {
        *slot = Some(kept);
    }
    Outcome::Buffered
}

#[inline]
pub fn empty<E: Buffered, L: Listener>(slot: &mut Option<Kept<E>>, fate: Fate, listener: L) {
    if L::REHEARSES {
        return;
    }
    if L::LISTENS
        && let Some(kept) = slot
    {
        listener.hear(Note::Buffer { event: kept.name(), fate });
    }
    *slot = None;
}

/// For a start, and for `done`.
pub fn drop_kept<S: Slots, L: Listener>(slots: &mut S, listener: L) {
    for slot in slots.all_mut() {
        empty(slot, Fate::Dropped, listener);
    }
}

#[inline]
pub fn age<S: Slots, L: Listener>(slots: &mut S, step: u32, listener: L) {
    let mut slots = slots.all_mut();
    while let [slot, rest @ ..] = slots {
        if let Some(kept) = slot {
            match NonZeroU32::new(kept.time_left.get().saturating_sub(step)) {
                Some(time_left) => kept.time_left = time_left,
                None => empty(slot, Fate::Expired, listener),
            }
        }
        slots = rest;
    }
}

pub fn foresee_expiry<S: Slots>(slots: &S, foresight: &Foresight) {
    slots.all().iter().flatten().for_each(|kept| foresight.runs_out_in(kept.time_left.get()));
}

/// Drops the events whose time ran out before this much had passed.
#[inline]
pub fn expire<S: Slots, L: Listener>(slots: &mut S, passed: u32, listener: L) {
    let mut slots = slots.all_mut();
    while let [slot, rest @ ..] = slots {
        if matches!(slot, Some(kept) if kept.time_left.get() < passed) {
            empty(slot, Fate::Expired, listener);
        }
        slots = rest;
    }
}

/// Ages the kept events if trying them panics, so that one whose arms always panic still expires.
#[inline(always)]
pub fn aging_on_panic<S: Slots, T>(slots: &mut S, step: u32, retry: impl FnOnce(&mut S) -> T) -> T {
    struct Aging<'a, S: Slots>(&'a mut S, u32);

    impl<S: Slots> Drop for Aging<'_, S> {
        fn drop(&mut self) {
            age(self.0, self.1, ());
        }
    }

    let aging = Aging(slots, step);
    let result = retry(aging.0);
    core::mem::forget(aging);
    result
}
