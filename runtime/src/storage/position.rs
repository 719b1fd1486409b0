//! All that a machine knows beside its states and its kept events.

use crate::Restart;
use core::fmt::{self, Debug};

use super::layout::{Layout, Place};
use super::marks::Marks;
use super::stores::{Array, Bits, Clock, Cooldowns, Data, Dice};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<I: Layout, D = ()> {
    pub leaf: I,
    pub status: I::Status,
    /// The time since the last change.
    pub clock: I::Clock,
    /// Written on entry, so that it also holds for a parent that is still active.
    pub history: I::History,
    /// The time since each parent was entered, and 0 for one that is not active.
    pub clocks: I::Clocks,
    pub cooldowns: I::Cooldowns,
    pub dice: I::Dice,
    /// Which of the inner machines that resume or pause have something to go on from.
    pub started: I::Started,
    pub marks: I::Marks,
    pub data: D,
}

impl<I: Layout, D: Data> Position<I, D> {
    /// Where a machine is until its first change.
    #[inline]
    pub(crate) fn nowhere() -> Self {
        Self {
            leaf: const { I::ALL[0] },
            status: Bits::CLEAR,
            clock: Clock::ZERO,
            history: Array::filled(None),
            clocks: Array::filled(0),
            cooldowns: Cooldowns::ZERO,
            dice: Dice::ZERO,
            started: Array::filled(false),
            marks: Marks::ZERO,
            data: D::NONE,
        }
    }

    /// Stands in a leaf without data as `at` does, with every clock at 0.
    pub fn stand_at(&mut self, target: I::Target) {
        let Place { leaf, status } = Place::<I>::last_of(target);
        (self.leaf, self.status, self.clock) = (leaf, status, Clock::ZERO);
        self.clocks = Array::filled(0);
        self.marks = Marks::ZERO;
        self.remember();
        self.data = D::NONE;
    }

    /// Forgets where it was last, and that its machines were ever started.
    #[inline]
    pub fn forget(&mut self) {
        (self.history, self.started) = (Array::filled(None), Array::filled(false));
    }

    /// Writes where it stands into the history of each active parent.
    #[inline]
    pub fn remember(&mut self) {
        let place = self.place().to_remember();
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_mut_slice()) {
            if parent.contains(place.leaf) {
                *last = Some(place);
            }
        }
    }

    /// Where `resume` leads for the parent `I::RESUMED[parent]`.
    #[inline]
    pub fn last_in(&self, parent: usize) -> Place<I> {
        self.history.as_slice()[parent].unwrap_or(Place::bare(I::RESUMED[parent].1))
    }
}

impl<I: Layout, D> Position<I, D> {
    /// Where the inner machine with this number is in `started`, if it resumes or pauses.
    pub(crate) fn place_in_started(inner: usize) -> usize {
        I::MACHINES[..inner].iter().filter(|other| other.restart != Restart::Afresh).count()
    }

    /// Whether that machine would go on from where it is.
    pub(crate) fn has_started(&self, inner: usize) -> bool {
        self.started.as_slice()[Self::place_in_started(inner)]
    }

    #[cfg(feature = "serde")]
    pub(crate) fn with<T>(&self, data: T) -> Position<I, T> {
        let Self { leaf, status, clock, history, clocks, cooldowns, dice, started, marks, .. } =
            *self;
        Position { leaf, status, clock, history, clocks, cooldowns, dice, started, marks, data }
    }

    #[inline]
    pub(crate) const fn place(&self) -> Place<I> {
        Place { leaf: self.leaf, status: self.status }
    }

    #[inline]
    pub fn following(&self) -> Option<I::Target> {
        self.place().following()
    }

    #[inline]
    pub(crate) fn is_finished(&self) -> bool {
        self.place().is_finished()
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.status.unpack() & I::DONE != 0
    }

    #[cfg(feature = "serde")]
    pub(crate) fn mark(&mut self, is_finished: bool, is_done: bool) {
        let bits = if is_finished { super::place::FINISHED } else { 0 }
            | if is_done { I::DONE } else { 0 };
        self.status = Bits::pack(self.status.unpack() | bits);
    }
}

impl<I: Layout, D: Data + Debug> Debug for Position<I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Position");
        fields.field("current", &self.leaf);
        fields.field("watching", &self.place().watching());
        fields.field("finished", &self.is_finished());
        if I::Clock::EXISTS {
            fields.field("elapsed", &self.clock);
        }
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_slice()) {
            if I::STEP != 0 {
                let last = last.map(|place| {
                    (
                        place.leaf,
                        place.watching(),
                        place.following(),
                        place.step(),
                        place.is_finished(),
                    )
                });
                fields.field(parent.name(), &last);
            } else {
                fields.field(parent.name(), &last.map(|place| (place.leaf, place.watching())));
            }
        }
        let optional: [(_, _, &dyn Debug); 9] = [
            ("following", I::STEP != 0, &self.following()),
            ("step", I::STEP != 0, &self.place().step()),
            ("clocks", !I::CLOCKED.is_empty(), &self.clocks),
            ("cooldowns", !I::Cooldowns::STATES.is_empty(), &self.cooldowns),
            ("dice", I::Dice::EXISTS, &self.dice),
            ("done", I::DONE != 0, &self.is_done()),
            ("started", I::Started::LENGTH > 0, &self.started),
            ("marks", !I::Marks::ALL.is_empty(), &self.marks),
            ("data", D::EXISTS, &self.data),
        ];
        for (name, _, value) in optional.into_iter().filter(|&(_, exists, _)| exists) {
            fields.field(name, value);
        }
        fields.finish()
    }
}
