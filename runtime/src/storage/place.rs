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

    /// The same leaf, watch and step, as they are when just entered.
    #[inline]
    pub(crate) fn afresh(self) -> Self {
        Self { status: Bits::pack(self.status.unpack() & (I::WATCH | I::STEP)), ..self }
    }
}
