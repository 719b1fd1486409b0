//! All that a machine knows beside its states and its kept event.

use core::fmt::{self, Debug};

use super::{Array, Bits, Chooser, Clock, Layout, is_multi};
use crate::Id;

/// The lowest bit of a status. The bits above it number the watching multi, from 1.
const FINISHED: u16 = 1;

/// A leaf, with its watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place<I: Layout> {
    pub(super) leaf: I,
    pub(super) status: I::Status,
}

impl<I: Layout> Place<I> {
    pub(super) const UNWATCHED: I::Status = Bits::ZERO;
    pub(super) const FIRST: Self = Self { leaf: I::ALL[0], status: Self::UNWATCHED };

    #[inline(always)]
    pub(super) fn new(leaf: I, watcher: Option<I::Target>) -> Self {
        let status = match watcher {
            Some(multi) => Self::status_under(multi.index()),
            None => 0,
        };
        Self { leaf, status: Bits::pack(status) }
    }

    /// The status under the multi that has this index among the targets.
    #[inline(always)]
    const fn status_under(multi: usize) -> u16 {
        (multi.wrapping_sub(const { I::ALL.len() - 1 }) as u16) << 1
    }

    #[inline]
    pub(super) fn watching(self) -> Option<I::Target> {
        match usize::from(self.status.unpack() >> 1) {
            0 => None,
            number => Id::from_index(number + I::ALL.len() - 1),
        }
    }

    /// The status, less whether the state has finished.
    #[inline(always)]
    pub(super) fn watch(self) -> I::Status {
        Bits::pack(self.status.unpack() & !FINISHED)
    }

    #[inline(always)]
    pub(super) fn is_finished(self) -> bool {
        self.status.unpack() & FINISHED != 0
    }
}

/// The current leaf, its watch, whether it has finished, the time spent in it, and the history.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<I: Layout> {
    pub(super) place: Place<I>,
    pub(super) clock: I::Clock,
    /// Written on entry, so that it also holds for a parent that is still active.
    pub(super) history: I::History,
}

impl<I: Layout> Position<I> {
    /// Where a machine is until its first change.
    #[inline]
    pub(super) fn nowhere() -> Self {
        Self { place: Place::FIRST, clock: Clock::ZERO, history: Array::filled(None) }
    }

    pub(crate) fn at(target: I::Target) -> Self {
        let mut position = Self::nowhere();
        let mut last = LastCandidate(position.place);
        I::choose(target, &mut last);
        position.move_to(last.0);
        position
    }

    #[inline(always)]
    pub(super) fn move_to(&mut self, place: Place<I>) {
        self.place = place;
        self.clock = Clock::ZERO;
        if const { !I::RESUMED.is_empty() } {
            self.remember(place);
        }
    }

    #[inline]
    fn remember(&mut self, place: Place<I>) {
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_mut_slice()) {
            if parent.leaves.contains(&place.leaf) {
                *last = Some(place);
            }
        }
    }

    /// Where `resume` leads for the parent `I::RESUMED[PARENT]`.
    #[inline]
    pub fn last_in<const PARENT: usize>(&self) -> Place<I> {
        match self.history.as_slice().get(PARENT) {
            Some(&Some(place)) => place,
            _ => Place::new(const { *I::RESUMED[PARENT].leaves.start() }, None),
        }
    }

    #[inline(always)]
    pub const fn current(&self) -> I {
        self.place.leaf
    }

    #[inline]
    pub fn watching(&self) -> Option<I::Target> {
        self.place.watching()
    }

    /// Whether the multi is watching a state that has not finished.
    #[inline(always)]
    pub fn is_watched_by<const MULTI: usize>(&self) -> bool {
        self.place.status.unpack() == const { Place::<I>::status_under(MULTI) }
    }

    #[inline(always)]
    pub(super) fn is_already(&self, target: I::Target) -> bool {
        if is_multi(target) {
            self.place.status.unpack() == Place::<I>::status_under(target.index())
        } else {
            target.index() == self.place.leaf.index() && !self.is_finished()
        }
    }

    #[inline(always)]
    pub fn is_finished(&self) -> bool {
        self.place.is_finished()
    }

    #[inline(always)]
    pub fn finish(&mut self) {
        self.place.status = Bits::pack(self.place.status.unpack() | FINISHED);
    }
}

impl<I: Layout<Clock = u32>> Position<I> {
    #[inline(always)]
    pub const fn elapsed(&self) -> u32 {
        self.clock
    }

    #[inline(always)]
    pub const fn has_lasted(&self, time: u32) -> bool {
        // Keeps this test behind that of the arm's pattern, which most ticks fail.
        core::hint::cold_path();
        self.clock >= time
    }

    #[inline(always)]
    pub const fn advance(&mut self, step: u32) {
        // A branch that is never taken costs less than the select of `saturating_add`.
        self.clock = self.clock.wrapping_add(step);
        if self.clock < step {
            core::hint::cold_path();
            self.clock = u32::MAX;
        }
    }
}

impl<I: Layout> Debug for Position<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Position");
        fields.field("current", &self.current());
        fields.field("watching", &self.watching());
        fields.field("finished", &self.is_finished());
        if let Some(elapsed) = self.clock.read() {
            fields.field("elapsed", &elapsed);
        }
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_slice()) {
            fields.field(parent.name, &last.map(|place| (place.leaf, place.watching())));
        }
        fields.finish()
    }
}

/// Takes no candidate, and so sees the last.
struct LastCandidate<I: Layout>(Place<I>);

impl<I: Layout> Chooser<I> for LastCandidate<I> {
    fn leaf(&mut self, leaf: I) -> bool {
        self.member(leaf, None)
    }

    fn member(&mut self, leaf: I, watcher: Option<I::Target>) -> bool {
        self.0 = Place::new(leaf, watcher);
        false
    }
}
