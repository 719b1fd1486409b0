//! All that a machine knows beside its states and its kept events.

mod place;

use core::fmt::{self, Debug};

pub use place::Place;

use crate::__private::{
    Array, Bits, Clock, ClocksOf, Cooldowns, CooldownsOf, Data, Dice, DiceOf, Layout, StartedOf,
    Summarised, is_multi, leaf_at,
};
use crate::Id;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<I: Layout, D = ()> {
    pub(crate) place: Place<I>,
    /// The time since the last change.
    pub(crate) clock: I::Clock,
    /// Written on entry, so that it also holds for a parent that is still active.
    pub(crate) history: I::History,
    /// The time since each parent was entered, and 0 for one that is not active.
    pub(crate) clocks: ClocksOf<I>,
    pub cooldowns: CooldownsOf<I>,
    pub(crate) dice: DiceOf<I>,
    /// Which of the inner machines that resume or pause have something to go on from.
    pub(crate) started: StartedOf<I>,
    pub data: D,
}

impl<I: Layout, D: Data> Position<I, D> {
    /// Where a machine is until its first change.
    #[inline]
    pub(crate) fn nowhere() -> Self {
        Self {
            place: Place::new(leaf_at(0), None, None),
            clock: Clock::ZERO,
            history: Array::filled(None),
            clocks: Array::filled(0),
            cooldowns: Cooldowns::ZERO,
            dice: Dice::ZERO,
            started: Array::filled(false),
            data: D::NONE,
        }
    }

    /// Stands in a leaf without data as `at` does, with every clock at 0.
    pub(crate) fn stand_at(&mut self, target: I::Target) {
        self.clocks = Array::filled(0);
        self.move_to(Place::last_of(target));
    }

    #[inline(always)]
    pub(crate) fn move_to(&mut self, place: Place<I>) {
        // Field by field, which keeps the optimiser from packing the two into one integer.
        (self.place.status, self.place.leaf) = (place.status, place.leaf);
        self.clock = Clock::ZERO;
        if const { !I::CLOCKED.is_empty() } {
            self.stop_clocks_of_other_parents();
        }
        if const { !I::RESUMED.is_empty() } {
            self.remember();
        }
    }

    #[inline]
    fn stop_clocks_of_other_parents(&mut self) {
        for (parent, clock) in I::CLOCKED.iter().zip(self.clocks.as_mut_slice()) {
            if !parent.contains(self.place.leaf.index()) {
                *clock = 0;
            }
        }
    }

    #[inline]
    fn remember(&mut self) {
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_mut_slice()) {
            if parent.contains(self.place.leaf.index()) {
                *last = Some(self.place.afresh());
            }
        }
    }

    /// Where `resume` leads for the parent `I::RESUMED[parent]`.
    #[inline]
    pub(crate) fn last_in(&self, parent: usize) -> Place<I> {
        let first = I::RESUMED.get(parent).map_or(0, |parent| parent.first);
        let last = self.history.as_slice().get(parent).copied().flatten();
        last.unwrap_or(Place::new(leaf_at(first), None, None))
    }

    /// Whether `try_set` would leave the machine alone.
    #[inline(always)]
    pub(crate) fn is_already(&self, target: I::Target) -> bool {
        let is_current = if is_multi(target) {
            (const { !I::WATCHERS.is_empty() }) && self.place.afresh().is_watched_by(target)
                || const { I::SUMMARY.has_sequences } && self.place.following() == Some(target)
        } else {
            target.index() == self.place.leaf.index()
        };
        is_current && !self.has_given_way()
    }

    /// Whether the state has finished, and not merely one step of a sequence that goes on.
    #[inline(always)]
    pub(crate) fn has_given_way(&self) -> bool {
        self.is_finished() && (const { !I::SUMMARY.has_sequences } || !self.place.has_next_step())
    }

    #[inline(always)]
    pub(crate) fn finish(&mut self) {
        self.place.status = Bits::pack(self.place.status.unpack() | Place::<I>::FINISHED);
    }

    /// Finishes the state, and any sequence with it.
    #[inline(always)]
    pub(crate) fn finish_for_good(&mut self) {
        self.finish();
        if const { I::SUMMARY.has_sequences } {
            self.place.status = Bits::pack(self.place.status.unpack() & !Place::<I>::SEQUENCE);
            self.remember();
        }
    }

    #[inline]
    pub(crate) fn mark_done(&mut self) {
        self.finish_for_good();
        self.place.status = Bits::pack(self.place.status.unpack() | Place::<I>::DONE);
    }
}

// Generated code calls these by path, where no trait in the user's scope can come between.
impl<I: Layout, D> Position<I, D> {
    #[inline(always)]
    pub const fn current(&self) -> I {
        self.place.leaf
    }

    #[cfg(feature = "serde")]
    pub(crate) fn with<T>(&self, data: T) -> Position<I, T> {
        let Self { place, clock, history, clocks, cooldowns, dice, started, .. } = *self;
        Position { place, clock, history, clocks, cooldowns, dice, started, data }
    }

    #[inline]
    pub fn following(&self) -> Option<I::Target> {
        self.place.following()
    }

    #[inline(always)]
    pub(crate) fn is_finished(&self) -> bool {
        self.place.status.has(Place::<I>::FINISHED)
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        I::CAN_BE_DONE && self.place.status.has(Place::<I>::DONE)
    }
}

impl<I: Layout<Clock = u32>, D> Position<I, D> {
    #[inline(always)]
    pub const fn elapsed(&self) -> u32 {
        self.clock
    }
}

impl<I: Layout, D: Data + Debug> Debug for Position<I, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Position");
        fields.field("current", &self.current());
        fields.field("watching", &self.place.watching());
        fields.field("finished", &self.is_finished());
        if I::Clock::EXISTS {
            fields.field("elapsed", &self.clock);
        }
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_slice()) {
            if I::SUMMARY.has_sequences {
                let last = last.map(|place| (place.leaf, place.watching(), place.following()));
                fields.field(parent.name, &last);
            } else {
                fields.field(parent.name, &last.map(|place| (place.leaf, place.watching())));
            }
        }
        let optional: [(_, _, &dyn Debug); 7] = [
            ("following", I::SUMMARY.has_sequences, &self.following()),
            ("clocks", !I::CLOCKED.is_empty(), &self.clocks),
            ("cooldowns", !CooldownsOf::<I>::STATES.is_empty(), &self.cooldowns),
            ("dice", DiceOf::<I>::EXISTS, &self.dice),
            ("done", I::CAN_BE_DONE, &self.is_done()),
            ("started", StartedOf::<I>::LENGTH > 0, &self.started),
            ("data", D::EXISTS, &self.data),
        ];
        for (name, _, value) in optional.into_iter().filter(|&(_, exists, _)| exists) {
            fields.field(name, value);
        }
        fields.finish()
    }
}
