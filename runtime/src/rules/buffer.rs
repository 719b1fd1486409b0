//! Events with a `buffer`: keeping one, trying it again, and letting it expire.

use core::num::NonZeroU32;

use super::turn::Progress;
use super::{Buffered, Kept, Listener, Slots, Turn};
use crate::__private::{Dispatch, KeptOf, SlotsOf};
use crate::__tools::{Fate, Note};
use crate::Machine;

/// Handles a buffered event. It empties its slot first, and takes it if it is not spent.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub fn buffer<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    slots: &mut SlotsOf<M>,
    context: &mut C,
    event: KeptOf<M>,
) {
    let Some(slot) = slots.of(&event) else { return };
    if !L::REHEARSES {
        empty(slot, Fate::Replaced, turn.listener);
    }
    M::route_kept_event(states, turn, context, &event);
    if is_spent(turn) {
        return;
    }
    // With no time to keep it for, the arm's own outcome stands.
    let (time, event) = M::buffer_time_of(states, context, event);
    if let Some(time_left) = NonZeroU32::new(time) {
        let kept = Kept { event, time_left };
        note!(turn.listener, Note::Buffer { event: kept.name(), fate: Fate::Kept { time } });
        turn.progress = Progress::Buffered;
        if !L::REHEARSES {
            *slot = Some(kept);
        }
    }
}

/// Tries the kept events in the order of their declarations, up to the first that changes the
/// state. Those that are still kept then age.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn retry_and_age<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    slots: &mut SlotsOf<M>,
    context: &mut C,
) {
    let aging = Aging { slots, step: turn.call.time.step, listener: turn.listener };
    let slots = aging.slots.all_mut();
    if let [only] = slots {
        return retry(turn, states, only, context);
    }
    for (number, &(_, slot)) in KeptOf::<M>::EVENTS.iter().enumerate() {
        if let Some(slot) = slots.get_mut(slot)
            && slot.as_ref().is_some_and(|kept| Buffered::number(&kept.event) == number)
        {
            retry(turn, states, slot, context);
        }
    }
}

#[inline(always)]
fn retry<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    slot: &mut Option<Kept<KeptOf<M>>>,
    context: &mut C,
) {
    if let (Some(kept), false) = (&*slot, turn.is_settled()) {
        note!(turn.listener, Note::Buffer { event: kept.name(), fate: Fate::Retried });
        turn.progress = Progress::Nothing;
        M::route_kept_event(states, turn, context, &kept.event);
        if is_spent(turn) {
            empty(slot, Fate::Spent, turn.listener);
        }
    }
}

#[inline(always)]
const fn is_spent<M: Machine, L>(turn: &Turn<'_, M, L>) -> bool {
    matches!(turn.progress, Progress::Changed | Progress::Acted)
}

/// Ages the kept events when it is dropped, so that one whose arms panic still expires.
struct Aging<'a, S: Slots, L: Listener> {
    slots: &'a mut S,
    step: u32,
    listener: L,
}

impl<S: Slots, L: Listener> Drop for Aging<'_, S, L> {
    #[inline(always)]
    fn drop(&mut self) {
        let mut slots = self.slots.all_mut();
        while let [slot, rest @ ..] = slots {
            if let Some(kept) = slot {
                match NonZeroU32::new(kept.time_left.get().saturating_sub(self.step)) {
                    Some(time_left) => kept.time_left = time_left,
                    None => empty(slot, Fate::Expired, self.listener),
                }
            }
            slots = rest;
        }
    }
}

/// For a start, and for `done`.
pub(super) fn drop_all<S: Slots, L: Listener>(slots: &mut S, listener: L) {
    for slot in slots.all_mut() {
        empty(slot, Fate::Dropped, listener);
    }
}

#[inline(always)]
fn empty<E: Buffered, L: Listener>(slot: &mut Option<Kept<E>>, fate: Fate, listener: L) {
    if L::LISTENS
        && let Some(kept) = slot
    {
        listener.hear(Note::Buffer { event: kept.name(), fate });
    }
    *slot = None;
}
