//! The stretch of a clock that a tick covers, and the timers that go by it.

use core::ops::{Bound, RangeBounds};

use crate::listener::Listener;
use crate::note::Note;
use crate::storage::counters::ClockId;

/// Which part of a stay the timed blocks are being run for.
#[derive(Clone, Copy)]
pub enum Stretch {
    /// This tick's step. By updates, a clock that was given the `carry` covers that too.
    Step { step: u32, carry: u32 },
    /// In plain time, the head start of the clocks that were just given it.
    HeadStart(u32),
    /// By updates, the very end of a state that the last step, of this length, brought to its `lasts`.
    End(u32),
}

/// Values of a clock, from `start` up to and without `end`.
#[derive(Clone, Copy)]
pub struct Span {
    start: u64,
    end: u64,
    has_windows: bool,
}

impl Span {
    const EMPTY: Self = Self::new(0, 0);

    #[inline]
    const fn new(start: u64, end: u64) -> Self {
        Self { start, end, has_windows: true }
    }

    /// `now` is the time after the step. A clock that has just restarted covers nothing.
    #[inline]
    pub fn plain(now: u64, stretch: Stretch, lasts: Option<u32>) -> Self {
        let step = match stretch {
            Stretch::Step { step, .. } => step.into(),
            Stretch::HeadStart(carry) if now == u64::from(carry) => now,
            _ => 0,
        };
        let Some(before) = now.checked_sub(step).filter(|_| step > 0) else { return Self::EMPTY };
        let last = lasts.map_or(now, |lasts| now.min(lasts.into()));
        Self::new(before + u64::from(before > 0), last + 1)
    }

    /// `now` is the time before the step.
    #[inline]
    pub fn by_updates(now: u64, stretch: Stretch, lasts: Option<u32>) -> Self {
        match (stretch, lasts.map(u64::from)) {
            (Stretch::Step { step, carry }, lasts) => {
                let start = if now == u64::from(carry) { 0 } else { now };
                // A stay that begins at its end has no later tick that could reach it.
                if start == 0 && (step > 0 || carry > 0) && lasts == Some(now) {
                    return Self::new(0, now + 1);
                }
                let end = now.saturating_add(step.into());
                Self::new(start, lasts.map_or(end, |lasts| end.min(lasts)))
            }
            (Stretch::End(stride), Some(lasts))
                if now
                    .min(u32::MAX.into())
                    .checked_sub(lasts)
                    .is_some_and(|over| over < stride.into() || now == 0) =>
            {
                Self { has_windows: false, ..Self::new(lasts, lasts + 1) }
            }
            _ => Self::EMPTY,
        }
    }

    /// From the first value that the arms have not seen, to the present one.
    #[inline]
    pub fn unseen(first: u32, clock: u32) -> Self {
        Self::new(first.min(clock).into(), u64::from(clock) + 1)
    }

    /// One value of a clock.
    #[inline]
    pub fn instant(clock: u32) -> Self {
        Self::unseen(clock, clock)
    }
}

#[inline]
pub fn at<L: Listener>(span: Span, time: u32, clock: ClockId, listener: L) -> bool {
    listener.compares(clock, time.into());
    (span.start..span.end).contains(&time.into())
}

/// Whether the span has a positive multiple of the period.
#[inline]
pub fn every<L: Listener>(
    Span { start, end, .. }: Span,
    period: u32,
    clock: ClockId,
    listener: L,
) -> bool {
    if L::LISTENS {
        listener.hear(Note::ClockBeat { clock, period });
    }
    let period = u64::from(period);
    period > 0 && start < end && (end - 1) / period > start.saturating_sub(1) / period
}

#[diagnostic::on_unimplemented(
    message = "`during` takes a range of `u32`, and not `{Self}`",
    label = "write a range, such as `3..=5` or `8..`"
)]
pub trait Window: RangeBounds<u32> {}

#[diagnostic::do_not_recommend]
impl<R: RangeBounds<u32>> Window for R {}

/// Whether the span overlaps the range.
#[inline]
pub fn during<L: Listener>(span: Span, (start, end): Edges, clock: ClockId, listener: L) -> bool {
    if L::LISTENS {
        [start, end]
            .into_iter()
            .filter(|&edge| edge < u64::MAX)
            .for_each(|edge| listener.compares(clock, edge));
    }
    span.has_windows && span.start.max(start) < span.end.min(end)
}

/// A range's first value, and the first after it.
pub(super) type Edges = (u64, u64);

#[inline(always)]
pub fn edges(range: impl Window) -> Edges {
    let start = match range.start_bound() {
        Bound::Included(&time) => time as u64,
        Bound::Excluded(&time) => time as u64 + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&time) => time as u64 + 1,
        Bound::Excluded(&time) => time as u64,
        Bound::Unbounded => u64::MAX,
    };
    (start, end)
}
