//! A status, taken apart and put together.

use super::layout::{Layout, Place};
use super::multi::multi_at;
use super::stores::Bits;
use crate::Id;

pub(super) const FINISHED: u32 = 1;

impl<I: Layout> Place<I> {
    /// `watcher` and `step` are indices in the layout's tables.
    #[cfg(feature = "serde")]
    pub(crate) fn new(leaf: I, watcher: Option<usize>, step: Option<usize>) -> Self {
        let bits = |index: Option<usize>, mask: u32| {
            index.map_or(0, |index| (index as u32 + 1) << mask.trailing_zeros())
        };
        Self { leaf, status: Bits::pack(bits(watcher, I::WATCH) | bits(step, I::STEP)) }
    }

    /// Where `at` stands.
    #[inline]
    pub(crate) fn last_of(target: I::Target) -> Self {
        multi_at::<I>(target.index())
            .map_or_else(|| Self::bare(I::ALL[target.index()]), |multi| multi.last)
    }

    #[inline]
    pub(super) fn bare(leaf: I) -> Self {
        Self { leaf, status: Bits::CLEAR }
    }

    #[inline]
    fn index_under(self, mask: u32) -> Option<usize> {
        ((self.status.unpack() & mask).checked_shr(mask.trailing_zeros())? as usize).checked_sub(1)
    }

    #[inline]
    pub(crate) fn watching(self) -> Option<I::Target> {
        I::WATCHERS.get(self.index_under(I::WATCH)?).copied()
    }

    #[inline]
    pub(crate) fn following(self) -> Option<I::Target> {
        I::STEPS.get(self.index_under(I::STEP)?).map(|&[sequence, _]| sequence)
    }

    /// Its place in the sequence being followed, counted from 1.
    pub(crate) fn step(self) -> Option<usize> {
        let earlier = I::STEPS.get(..=self.index_under(I::STEP)?)?;
        Some(earlier.iter().filter(|&&[sequence, _]| Some(sequence) == self.following()).count())
    }

    #[inline]
    pub(crate) fn is_finished(self) -> bool {
        self.status.unpack() & FINISHED != 0
    }

    /// What a history holds: the leaf, watch and step, and whether that step has finished.
    #[inline]
    pub(super) fn to_remember(self) -> Self {
        self.finished_step().filter(|_| self.is_finished()).unwrap_or(self.afresh())
    }

    #[inline]
    pub(crate) fn finished_step(self) -> Option<Self> {
        let status = self.afresh().status.unpack();
        (status & I::STEP != 0).then(|| Self { status: Bits::pack(status | FINISHED), ..self })
    }

    /// The indices of the steps of its sequence that have its leaf.
    #[cfg(feature = "serde")]
    fn steps_alike(self) -> impl Iterator<Item = usize> {
        let is_alike = move |&index: &usize| {
            let [sequence, step] = I::STEPS[index];
            self.following() == Some(sequence) && super::multi::includes::<I>(step, self.leaf)
        };
        (0..I::STEPS.len()).filter(is_alike)
    }

    /// How many of those come before its own.
    #[cfg(feature = "serde")]
    pub(crate) fn repeat(self) -> usize {
        self.steps_alike().position(|index| Some(index) == self.index_under(I::STEP)).unwrap_or(0)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn repeated(self, count: usize) -> Option<Self> {
        let step = self.steps_alike().nth(count)?;
        Some(Self::new(self.leaf, self.index_under(I::WATCH), Some(step)))
    }

    /// With the default as its watcher, if it has none and that is an auto multi that could be.
    #[cfg(feature = "serde")]
    pub(crate) fn or_watched_by_default(self) -> Self {
        let is_inside = super::multi::includes::<I>(
            I::DEFAULT,
            self.following().unwrap_or_else(|| self.leaf.into()),
        );
        let watcher = I::WATCHERS.iter().position(|&multi| multi == I::DEFAULT);
        let watch =
            Self::new(self.leaf, watcher.filter(|_| is_inside && self.watching().is_none()), None)
                .status;
        Self { status: Bits::pack(self.status.unpack() | watch.unpack()), ..self }
    }

    /// The same leaf, watch and step, as they are when just entered.
    #[inline]
    pub(crate) fn afresh(self) -> Self {
        Self { status: Bits::pack(self.status.unpack() & (I::WATCH | I::STEP)), ..self }
    }
}
