//! The arithmetic of timers and cooldowns.

use core::ops::{Bound, RangeBounds};

use crate::Timing;
use crate::listener::Listener;
use crate::note::Note;

/// `after` and `lasts`.
#[inline(always)]
pub fn after<L: Listener>(clock: u32, time: u32, listener: L) -> bool {
    if L::LISTENS {
        listener.hear(Note::ClockBound(time));
    }
    clock >= time
}

#[diagnostic::on_unimplemented(
    message = "`during` takes a range of `u32`, and not `{Self}`",
    label = "write a range, such as `3..=5` or `8..`"
)]
pub trait Window: RangeBounds<u32> {}

#[diagnostic::do_not_recommend]
impl<R: RangeBounds<u32>> Window for R {}

#[inline]
pub fn during<L: Listener>(clock: u32, range: impl Window, listener: L) -> bool {
    if L::LISTENS {
        for bound in [range.start_bound(), range.end_bound()] {
            if let Bound::Included(&time) | Bound::Excluded(&time) = bound {
                listener.hear(Note::ClockBound(time));
            }
        }
    }
    range.contains(&clock)
}

/// The values of a clock that one step covers: those above the first, up to and with the second.
#[derive(Clone, Copy)]
pub struct Span(u32, u32);

impl Span {
    #[inline]
    pub const fn plain(clock: u32, step: u32) -> Self {
        Self(clock, clock.saturating_add(step))
    }

    #[inline]
    pub const fn by_updates(clock: u32, step: u32) -> Self {
        Self(clock.saturating_sub(1), clock.saturating_add(step).saturating_sub(1))
    }
}

/// Whether the span has a positive multiple of the period.
#[inline]
pub fn every<L: Listener>(Span(above, up_to): Span, period: u32, listener: L) -> bool {
    listener.reads_clock();
    listener.hear(Note::ClockBound(period));
    period > 0 && up_to / period > above / period
}

/// The value of the name in `timed(time)`.
#[inline]
pub fn timing<L: Listener>(clock: u32, step: u32, listener: L) -> Timing {
    listener.reads_clock();
    Timing::new(clock, step)
}

/// Whether a state's cooldown lets it be entered. It never lets an active one be re-entered.
#[inline]
pub fn has_cooled<L: Listener>(
    time_left: u32,
    is_active: bool,
    state: &'static str,
    listener: L,
) -> bool {
    let is_cooling = is_active || time_left > 0;
    if L::LISTENS && is_cooling {
        listener.hear(Note::CoolingDown { state });
    }
    !is_cooling
}
