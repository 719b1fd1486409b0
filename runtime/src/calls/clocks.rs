//! The arithmetic of clocks, durations and cooldowns.

use core::ops::{Range, RangeInclusive};

use crate::Timing;
use crate::listener::Listener;
use crate::note::Note;
use crate::storage::counters::ClockId;
use crate::storage::dice;

/// `after` and `lasts`.
#[inline(always)]
pub fn after<L: Listener>(clock: u32, time: u32, id: ClockId, listener: L) -> bool {
    if L::LISTENS {
        listener.compares(id, time.into());
    }
    clock >= time
}

/// For a clock that has wrapped. As a call, it keeps the usual tick to one addition and one branch.
#[cold]
#[inline(never)]
pub fn stop_clock(clock: &mut u32) {
    *clock = u32::MAX;
}

/// Advances a clock that stops at `u32::MAX`, and keeps the rest of its time in `overtime`.
#[inline]
pub fn advance(clock: &mut u32, overtime: &mut u64, step: u32) {
    match clock.checked_add(step) {
        Some(later) => *clock = later,
        None => {
            *overtime = overtime.saturating_add((step - (u32::MAX - *clock)).into());
            *clock = u32::MAX;
        }
    }
}

/// A clock's whole time.
#[inline]
pub fn whole(clock: u32, overtime: u64) -> u64 {
    overtime.saturating_add(clock.into())
}

/// What one call has found out so far.
pub struct Turn {
    /// Whether a state has reached its `lasts`.
    pub has_lasted: bool,
    /// How far past its `lasts` the latest step took it.
    pub overshoot: u32,
    /// The head start of the clocks that the tick has started.
    pub carry: u32,
    /// The first timed block that has not had its turn.
    pub next_block: usize,
}

impl Turn {
    pub const NEW: Self = Self { has_lasted: false, overshoot: 0, carry: 0, next_block: 0 };

    /// A duration that has shrunk below the clock was not crossed by the `stride`, and leaves no overshoot.
    #[inline]
    pub const fn note_lasted(&mut self, clock: u32, duration: u32, stride: u32) {
        let over = clock - duration;
        self.has_lasted = true;
        if over < stride && over > self.overshoot {
            self.overshoot = over;
        }
    }

    /// A state that lasts so long has been entered.
    #[inline]
    pub fn carry_into(&mut self, duration: u32) {
        self.overshoot = self.overshoot.min(duration);
        self.carry = self.overshoot;
    }
}

/// `time_scale` counts in these parts of 1, so that thirds and four decimals are exact.
const PARTS: u64 = 720_000;

#[inline]
pub fn is_frozen(factor: f32) -> bool {
    factor.is_nan() || factor <= 0.0
}

/// The step times the factor, or `None` if that freezes the machine.
#[inline]
pub fn scaled(step: u32, factor: f32, remainder: &mut u32) -> Option<u32> {
    if is_frozen(factor) {
        return None;
    }
    let parts = in_parts(factor);
    // In two pieces, so that no product overflows.
    let fraction = u64::from(step) * (parts % PARTS) + u64::from(*remainder);
    *remainder = (fraction % PARTS) as u32;
    Some((u64::from(step) * (parts / PARTS) + fraction / PARTS).try_into().unwrap_or(u32::MAX))
}

/// The shortest step that the factor makes at least this long.
pub(super) fn unscaled(step: u64, factor: f32, remainder: u32) -> u64 {
    let wanted = (u128::from(step) * u128::from(PARTS)).saturating_sub(remainder.into());
    wanted.div_ceil(in_parts(factor).into()).clamp(1, u32::MAX.into()) as u64
}

#[inline(always)]
fn in_parts(factor: f32) -> u64 {
    ((f64::from(factor) * PARTS as f64 + 0.5) as u64).clamp(1, u64::from(u32::MAX) * PARTS)
}

#[diagnostic::on_unimplemented(
    message = "`lasts(random ..)` takes a range of `u32` with both ends, and not `{Self}`",
    label = "write a range, such as `20..=40`"
)]
pub trait Durations {
    /// The shortest and the longest. An empty range has its start alone.
    fn ends(self) -> (u32, u32);
}

#[diagnostic::do_not_recommend]
impl Durations for RangeInclusive<u32> {
    #[inline]
    fn ends(self) -> (u32, u32) {
        (*self.start(), *self.start().max(self.end()))
    }
}

#[diagnostic::do_not_recommend]
impl Durations for Range<u32> {
    #[inline]
    fn ends(self) -> (u32, u32) {
        (self.start, self.start.max(self.end.saturating_sub(1)))
    }
}

#[inline]
pub fn ends_of(range: impl Durations) -> (u32, u32) {
    range.ends()
}

/// Draws a duration, and gives it as it is stored: plus 1, so that 0 can stand for no draw.
#[inline]
pub fn draw_duration<L: Listener>(
    (shortest, longest): (u32, u32),
    dice: &mut u64,
    state: &'static str,
    listener: L,
) -> u32 {
    let choices = u64::from(longest - shortest) + 1;
    let time = shortest + ((u128::from(dice::draw(dice)) * u128::from(choices)) >> 64) as u32;
    listener.hear(Note::DrewDuration { state, time, choices });
    time.wrapping_add(1)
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
