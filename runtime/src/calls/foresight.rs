//! Works out how long a machine can be left alone.
//!
//! The arms of `on tick` are gone through in *rounds*, each for one length of step: first 0, and then
//! the time to each timer in turn. So a condition is asked only if nothing can happen before its
//! timer, which is when a tick would ask it.

use core::cell::Cell;

use super::clocks::unscaled;
use super::spans::Edges;
use crate::listener::Listener;
use crate::note::Note;

const NEVER: u64 = u64::MAX;

/// What a machine tells its host.
#[derive(Clone, Copy)]
pub struct Due {
    wait: u64,
    /// Whether it has work in every tick, however short.
    is_busy: bool,
    /// Whether one long step up to the deadline could do what steps of 1 would not.
    needs_run_up: bool,
}

impl Due {
    pub const NEVER: Self = Self { wait: NEVER, is_busy: false, needs_run_up: false };
    pub const BUSY: Self = Self { wait: 1, is_busy: true, needs_run_up: false };

    /// The same, in the time that `time_scale` is applied to.
    pub fn before_scaling(self, factor: f32, remainder: u32) -> Self {
        if self.is_busy || self.wait == 0 || self.wait == NEVER {
            return self;
        }
        Self { wait: unscaled(self.wait, factor, remainder), ..self }
    }

    pub(crate) fn step(self) -> Option<u32> {
        let wait = self.wait - u64::from(self.needs_run_up && self.wait > 1);
        (self.wait != NEVER).then(|| wait.try_into().unwrap_or(u32::MAX))
    }
}

pub struct Foresight {
    by_updates: bool,
    round: Cell<u64>,
    next_round: Cell<u64>,
    soonest: Cell<u64>,
    is_busy: Cell<bool>,
    /// Whether an arm ends `on tick` early, as things stand.
    is_shut: Cell<bool>,
    /// The time until the latest window that holds now closes.
    window_closes: Cell<u64>,
    /// Whether a timer of this round goes by a tick's span. If it comes to nothing, a long step would
    /// cover it again, when what happens at the deadline may have changed the answer.
    has_span: Cell<bool>,
    needs_run_up: Cell<bool>,
}

impl Foresight {
    pub const fn new(by_updates: bool) -> Self {
        Self {
            by_updates,
            round: Cell::new(0),
            next_round: Cell::new(NEVER),
            soonest: Cell::new(NEVER),
            is_busy: Cell::new(false),
            is_shut: Cell::new(false),
            window_closes: Cell::new(NEVER),
            has_span: Cell::new(false),
            needs_run_up: Cell::new(false),
        }
    }

    pub fn due(&self) -> Due {
        Due {
            wait: self.soonest.get(),
            is_busy: self.is_busy.get(),
            needs_run_up: self.needs_run_up.get(),
        }
    }

    /// Says whether there is a timer that comes before all else.
    pub fn next_round(&self) -> bool {
        self.needs_run_up.update(|has| has | self.has_span.take());
        self.round.set(self.next_round.replace(NEVER));
        self.round.get() < self.soonest.get()
    }

    /// A tick of this round's length changes the state.
    pub fn changes(&self) {
        self.soonest.update(|soonest| soonest.min(self.round.get()));
    }

    /// From this round on, each tick runs the user's code or must ask it again.
    pub fn works(&self) {
        self.is_busy.update(|is| is | (self.round.get() == 0));
        self.wake_in(self.round.get());
    }

    /// The same, as a part of a condition.
    pub fn reads_time(&self) -> bool {
        self.works();
        true
    }

    /// An arm finds its target already current, which ends the arms for as long as it matches.
    pub fn shuts(&self, has_window: bool) {
        if self.round.get() > 0 {
            return self.changes();
        }
        self.is_shut.set(true);
        if has_window {
            self.wake_in(self.window_closes.get());
        }
    }

    pub fn is_shut(&self) -> bool {
        self.is_shut.get()
    }

    pub fn is_first_round(&self) -> bool {
        self.round.get() == 0
    }

    /// A change could come before an inner machine has had the long step, and so lose it or misplace it.
    pub fn moves_inner(&self) {
        self.needs_run_up.set(true);
    }

    /// Says whether that settles it.
    pub fn take_from_inner(&self, due: Due) -> bool {
        self.soonest.update(|soonest| soonest.min(due.wait));
        self.is_busy.update(|is| is | due.is_busy);
        self.needs_run_up.update(|has| has | due.needs_run_up);
        due.wait == 0 || due.is_busy
    }

    /// For a cooldown or a kept event.
    pub fn runs_out_in(&self, time_left: u32) {
        if time_left > 0 {
            self.wake_in(time_left.into());
        }
    }

    /// For `lasts`, and for `after` in the arms of a kept event or of news.
    pub fn has_reached(&self, clock: u32, time: u32) -> bool {
        self.runs_out_in(time.saturating_sub(clock));
        clock >= time
    }

    /// For `during` in those arms.
    pub fn is_within(&self, clock: u32, (start, end): Edges) -> bool {
        let clock = u64::from(clock);
        let next = if clock < start { start } else { end };
        if clock < next && next < NEVER {
            self.wake_in(next - clock);
        }
        (start..end).contains(&clock)
    }

    // The timers of `on tick`. Each says whether this is its round.

    pub fn after(&self, clock: u32, time: u32) -> bool {
        self.is_round(time.saturating_sub(clock).into())
    }

    /// A window whose action is not a lone block.
    pub fn during(&self, (unseen, clock): (u32, u32), (start, end): Edges) -> bool {
        let clock = u64::from(clock);
        self.window_closes.set(if end == NEVER { NEVER } else { end.saturating_sub(clock) });
        start.max(u64::from(unseen).min(clock)) < end
            && self.is_round_of_span(start.saturating_sub(clock), end)
    }

    pub fn block_during(&self, now: u64, (start, end): Edges) -> bool {
        self.covers(now, start.max(self.first_to_cover(now)), end)
    }

    pub fn at(&self, now: u64, time: u32) -> bool {
        self.covers(now, u64::from(time).max(self.first_to_cover(now)), u64::from(time) + 1)
    }

    pub fn every(&self, now: u64, period: u32) -> bool {
        let beat = self.first_to_cover(now).max(1).checked_next_multiple_of(period.into());
        beat.is_some_and(|beat| self.covers(now, beat, beat.saturating_add(1)))
    }

    fn first_to_cover(&self, now: u64) -> u64 {
        now.saturating_add((!self.by_updates && now > 0).into())
    }

    fn covers(&self, now: u64, value: u64, end: u64) -> bool {
        value < end && self.is_round_of_span((value - now).max(1), end)
    }

    fn is_round_of_span(&self, wait: u64, end: u64) -> bool {
        let is_round = self.is_round(wait);
        self.has_span.update(|has| has | (is_round && end < NEVER));
        is_round
    }

    fn is_round(&self, wait: u64) -> bool {
        if wait > self.round.get() {
            self.next_round.update(|next| next.min(wait));
        }
        wait == self.round.get()
    }

    fn wake_in(&self, wait: u64) {
        self.soonest.update(|soonest| soonest.min(wait.max(1)));
    }
}

impl Listener for &Foresight {
    const REHEARSES: bool = true;

    fn hear(self, note: Note) {
        if note == Note::ClockRead {
            self.works();
        }
    }
}
