//! The clocks: how they advance, and what `lasts`, `after`, `during` and `every` make of them.
//!
//! A `parent` here is a index in `CLOCKED`, or `None` for the leaf's clock.

use core::ops::{Bound, RangeBounds};

use super::{Listener, Turn, cooldown};
use crate::__private::{Array, Clock, Cooldowns, CooldownsOf, Dispatch, Layout, Position, around};
use crate::__tools::Note;
use crate::{Id, Machine, Timing};

/// Every clock and cooldown of the machine moves on by the step.
#[inline(always)]
pub(super) fn advance<I: Layout, D>(position: &mut Position<I, D>, step: u32) {
    if I::Clock::EXISTS {
        position.clock = Clock::showing(position.clock.read().saturating_add(step));
    }
    if const { !I::CLOCKED.is_empty() } {
        for (parent, clock) in I::CLOCKED.iter().zip(position.clocks.as_mut_slice()) {
            if parent.contains(position.place.leaf.index()) {
                *clock = clock.saturating_add(step);
            }
        }
    }
    if const { !CooldownsOf::<I>::STATES.is_empty() } {
        cooldown::count_down(&mut position.cooldowns, step);
    }
}

/// Finishes the state if an active parent, or the leaf, has lasted for as long as it says.
#[inline(always)]
pub(super) fn finish_if_lasted<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &M::States,
    context: &C,
) {
    let leaf = turn.position.place.leaf.index();
    if const { !M::StateId::CLOCKED.is_empty() } {
        for parent in around::<M::StateId>(leaf) {
            let clock =
                M::StateId::CLOCKED.iter().position(|clocked| clocked.state == parent.state);
            if M::duration_of_state(states, parent.state, context)
                .is_some_and(|time| has_lasted(turn, clock, time))
            {
                note!(turn.listener, Note::Finished);
                turn.position.finish_for_good();
            }
        }
    }
    if let Some(time) = M::duration_of_state(states, leaf, context)
        && has_lasted(turn, None, time)
    {
        note!(turn.listener, Note::Finished);
        turn.position.finish();
    }
}

#[inline(always)]
fn read(leaf: impl Clock, parents: &impl Array<u32>, parent: Option<usize>) -> u32 {
    match parent {
        None => leaf.read(),
        Some(parent) => parents.as_slice().get(parent).copied().unwrap_or(0),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub fn after<M: Machine, L: Listener>(
    turn: &Turn<'_, M, L>,
    parent: Option<usize>,
    time: u32,
) -> bool {
    // Keeps this test behind that of the arm's pattern, which most ticks fail.
    core::hint::cold_path();
    has_lasted(turn, parent, time)
}

#[inline(always)]
fn has_lasted<M: Machine, L: Listener>(
    turn: &Turn<'_, M, L>,
    parent: Option<usize>,
    time: u32,
) -> bool {
    note!(turn.listener, Note::ClockBound(time));
    read(turn.position.clock, &turn.position.clocks, parent) >= time
}

#[inline]
pub fn during<M: Machine, L: Listener>(
    turn: &Turn<'_, M, L>,
    parent: Option<usize>,
    range: impl Window,
) -> bool {
    if L::LISTENS {
        for bound in [range.start_bound(), range.end_bound()] {
            if let Bound::Included(&time) | Bound::Excluded(&time) = bound {
                turn.listener.hear(Note::ClockBound(time));
            }
        }
    }
    range.contains(&read(turn.position.clock, &turn.position.clocks, parent))
}

#[diagnostic::on_unimplemented(
    message = "`during` takes a range of `u32`, and not `{Self}`",
    label = "write a range, such as `3..=5` or `8..`"
)]
pub trait Window: RangeBounds<u32> {}

#[diagnostic::do_not_recommend]
impl<R: RangeBounds<u32>> Window for R {}

/// Whether this tick's step covers a positive multiple of the period.
#[inline]
pub fn every<M: Machine, L: Listener>(
    turn: &Turn<'_, M, L>,
    parent: Option<usize>,
    period: u32,
) -> bool {
    note!(turn.listener, Note::ClockRead);
    note!(turn.listener, Note::ClockBound(period));
    let before = read(turn.clocks_before.0, &turn.clocks_before.1, parent);
    let after = before.saturating_add(turn.call.time.step);
    // The step covers the values above the first of these, up to and with the second.
    let (above, up_to) = if M::StateId::IS_TIMED_BY_UPDATES {
        (before.saturating_sub(1), after.saturating_sub(1))
    } else {
        (before, after)
    };
    period > 0 && up_to / period > above / period
}

/// The value of the name in `timed(time)`.
#[inline]
pub fn timing<M: Machine, L: Listener>(turn: &Turn<'_, M, L>) -> Timing {
    note!(turn.listener, Note::ClockRead);
    Timing { elapsed: turn.position.clock.read(), step: turn.call.time.step }
}
