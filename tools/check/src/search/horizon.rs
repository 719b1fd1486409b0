//! The time above which clocks no longer tell situations apart.

use multistate::__tools::Note;

#[derive(Clone, Copy)]
pub(super) struct Horizon {
    time: u32,
    is_promised: bool,
    has_capped: bool,
    /// Whether it rose after a clock was capped, so that unequal situations may have been merged.
    pub(super) is_stale: bool,
}

impl Horizon {
    pub(super) fn new(promised: Option<u32>) -> Self {
        let (time, is_promised) = (promised.unwrap_or(0), promised.is_some());
        Self { time, is_promised, has_capped: false, is_stale: false }
    }

    /// The same height, for a search that begins again.
    pub(super) fn afresh(self) -> Self {
        Self { has_capped: false, is_stale: false, ..self }
    }

    /// Rises to just above each bound that a move met.
    pub(super) fn meet(&mut self, notes: &[Note]) {
        for note in notes {
            if let Note::ClockBound(bound) = *note
                && bound.saturating_add(1) > self.time
            {
                self.time = bound.saturating_add(1);
                self.is_stale |= self.has_capped;
            }
        }
    }

    /// What to lower the clocks to, if the highest of them is above the horizon.
    pub(super) fn cap(&mut self, highest: u32) -> Option<u32> {
        self.has_capped |= highest > self.time;
        (highest > self.time).then_some(self.time)
    }

    /// Whether a move read a clock that stands for all later times, in a way that no bound
    /// describes, and with no word from the user.
    pub(super) fn is_blind_to(&mut self, notes: &[Note], highest: u32) -> bool {
        let is_blind =
            !self.is_promised && highest >= self.time && notes.contains(&Note::ClockRead);
        self.has_capped |= is_blind;
        is_blind
    }
}
