//! A leaf, and one integer with all that goes with it.

use crate::__private::{Bits, Layout, Summarised, includes, leaf_at, multi_at};
use crate::{Id, MultiKind};

/// From its lowest bit, a status holds: whether the state has finished; the watching multi; the
/// sequence being followed; and whether the machine is done. A multi is its number from 1, or 0 for
/// none. A part that the machine has no use for has no bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place<I: Layout> {
    pub(crate) leaf: I,
    pub(crate) status: I::Status,
}

impl<I: Layout> Place<I> {
    const MULTI_WIDTH: u32 = usize::BITS - I::MULTIS.len().leading_zeros();
    const WATCHER_WIDTH: u32 = if I::WATCHERS.is_empty() { 0 } else { Self::MULTI_WIDTH };
    const SEQUENCE_WIDTH: u32 = if I::SUMMARY.has_sequences { Self::MULTI_WIDTH } else { 0 };
    const SEQUENCE_SHIFT: u32 = 1 + Self::WATCHER_WIDTH;

    pub(super) const FINISHED: u32 = 1;
    const WATCHER: u32 = ((1 << Self::WATCHER_WIDTH) - 1) << 1;
    pub(super) const SEQUENCE: u32 = ((1 << Self::SEQUENCE_WIDTH) - 1) << Self::SEQUENCE_SHIFT;
    pub(super) const DONE: u32 =
        (I::CAN_BE_DONE as u32) << (Self::SEQUENCE_SHIFT + Self::SEQUENCE_WIDTH);

    #[inline(always)]
    pub(crate) fn new(leaf: I, watcher: Option<I::Target>, sequence: Option<I::Target>) -> Self {
        const {
            let width = Self::SEQUENCE_SHIFT + Self::SEQUENCE_WIDTH + I::CAN_BE_DONE as u32;
            assert!(width as usize <= 8 * size_of::<I::Status>(), "the macro chose too few bits");
        }
        let mut status = 0;
        if let Some(watcher) = watcher {
            status = Self::number(watcher) << 1;
        }
        if const { I::SUMMARY.has_sequences }
            && let Some(sequence) = sequence
        {
            status |= Self::number(sequence) << Self::SEQUENCE_SHIFT;
        }
        Self { leaf, status: Bits::pack(status) }
    }

    /// Where `at` stands: in the target's last candidate, as if it had been chosen.
    pub(crate) fn last_of(mut target: I::Target) -> Self {
        let (mut watcher, mut sequence) = (None, None);
        while let Some(multi) = multi_at::<I>(target.index()) {
            let is_sequence = multi.kind == MultiKind::Sequence;
            let entry = if is_sequence { 0 } else { multi.entry_count().saturating_sub(1) };
            watcher = watcher.or(multi.watcher(target, entry));
            sequence = sequence.or(is_sequence.then_some(target));
            let Some(inner) = multi.entry(entry) else { break };
            target = inner;
        }
        Self::new(leaf_at(target.index()), watcher, sequence)
    }

    #[inline(always)]
    fn number(multi: I::Target) -> u32 {
        multi.index().wrapping_sub(const { I::ALL.len() - 1 }) as u32
    }

    #[inline(always)]
    fn multi(number: u32) -> Option<I::Target> {
        if number == 0 { None } else { Id::from_index(number as usize + I::ALL.len() - 1) }
    }

    #[inline]
    pub(crate) fn watching(self) -> Option<I::Target> {
        Self::multi((self.status.unpack() & Self::WATCHER) >> 1)
    }

    #[inline]
    pub(crate) fn following(self) -> Option<I::Target> {
        Self::multi((self.status.unpack() & Self::SEQUENCE) >> Self::SEQUENCE_SHIFT)
    }

    /// Whether a sequence is being followed, and the leaf is not in its last step.
    #[inline(always)]
    pub(super) fn has_next_step(self) -> bool {
        let sequence = self.following().and_then(|sequence| multi_at::<I>(sequence.index()));
        let last = sequence.and_then(|sequence| sequence.entries.last());
        last.is_some_and(|&last| !includes(last, self.leaf))
    }

    /// Whether the multi is watching a state that has not finished.
    #[inline(always)]
    pub(crate) fn is_watched_by(&self, multi: I::Target) -> bool {
        self.status.unpack() & !Self::SEQUENCE == Self::number(multi) << 1
    }

    /// The same leaf, watch and sequence, as they are when just entered.
    #[inline(always)]
    pub(crate) fn afresh(self) -> Self {
        let status = self.status.unpack() & const { Self::WATCHER | Self::SEQUENCE };
        Self { leaf: self.leaf, status: Bits::pack(status) }
    }
}
