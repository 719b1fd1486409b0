//! A multi or a sequence, as data for the search.

use super::Layout;
use crate::{Id, MultiKind, Target};

pub struct Multi<I: Layout> {
    pub(crate) kind: MultiKind,
    pub(crate) is_auto: bool,
    /// The leaves that a choice may enter, in the written order.
    pub(crate) candidates: &'static [I],
    /// What a choice goes through: a best or random multi's members, a sequence's steps, or an
    /// ordered multi's members with the ordered ones flattened. Empty if these are the candidates.
    pub(crate) entries: &'static [I::Target],
    /// For each entry, the outermost auto multi that flattening hid. Empty if there is none.
    watchers: &'static [Option<I::Target>],
    /// The candidates, and the later steps of sequences.
    pub(crate) leaves: &'static [I],
    /// The numbers of the parents that have no leaves but this sequence's.
    pub(crate) covered_parents: &'static [usize],
}

impl<I: Layout> Multi<I> {
    pub const fn of(candidates: &'static [I]) -> Self {
        Self {
            kind: MultiKind::Ordered,
            is_auto: false,
            candidates,
            entries: &[],
            watchers: &[],
            leaves: candidates,
            covered_parents: &[],
        }
    }

    pub const fn auto(candidates: &'static [I]) -> Self {
        Self { is_auto: true, ..Self::of(candidates) }
    }

    pub const fn through(multi: Self, kind: MultiKind, entries: &'static [I::Target]) -> Self {
        Self { kind, entries, ..multi }
    }

    pub const fn watched(multi: Self, watchers: &'static [Option<I::Target>]) -> Self {
        Self { watchers, ..multi }
    }

    pub const fn spanning(multi: Self, leaves: &'static [I]) -> Self {
        Self { leaves, ..multi }
    }

    pub const fn covering(multi: Self, covered_parents: &'static [usize]) -> Self {
        Self { covered_parents, ..multi }
    }

    /// The auto multi that would watch a choice of this entry. `target` is this multi.
    #[inline(always)]
    pub(crate) const fn watcher(&self, target: I::Target, entry: usize) -> Option<I::Target> {
        if self.is_auto {
            Some(target)
        } else if entry < self.watchers.len() {
            self.watchers[entry]
        } else {
            None
        }
    }

    /// The entries, whether or not they are just the candidates.
    pub(crate) fn entry(&self, index: usize) -> Option<I::Target> {
        if self.entries.is_empty() {
            self.candidates.get(index).map(|&leaf| leaf.into())
        } else {
            self.entries.get(index).copied()
        }
    }

    pub(crate) const fn entry_count(&self) -> usize {
        if self.entries.is_empty() { self.candidates.len() } else { self.entries.len() }
    }
}

/// The table of the target with this index, unless it is a leaf.
#[inline(always)]
pub(crate) const fn multi_at<I: Layout>(target: usize) -> Option<&'static Multi<I>> {
    let number = target.wrapping_sub(const { I::ALL.len() });
    if number < const { I::MULTIS.len() } { Some(&I::MULTIS[number]) } else { None }
}

/// The leaf that a target is. It must not be a multi.
#[inline(always)]
pub(crate) const fn leaf_at<I: Layout>(target: usize) -> I {
    if target < const { I::ALL.len() } { I::ALL[target] } else { const { I::ALL[0] } }
}

#[inline(always)]
pub(crate) fn is_multi<T: Target>(target: T) -> bool {
    target.index() >= const { T::StateId::ALL.len() }
}

/// The candidates of the target with this index. A leaf has one: itself.
#[inline]
pub const fn candidates<I: Layout>(target: usize) -> &'static [I] {
    match multi_at::<I>(target) {
        Some(multi) => multi.candidates,
        None if target < I::ALL.len() => core::slice::from_ref(&I::ALL[target]),
        None => &[],
    }
}

/// Whether the leaf is the target, or one of its leaves.
#[inline]
pub(crate) fn includes<I: Layout>(target: I::Target, leaf: I) -> bool {
    match multi_at::<I>(target.index()) {
        Some(multi) => multi.leaves.contains(&leaf),
        None => target.index() == leaf.index(),
    }
}

/// What the rules need to know of all the multis together.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub(crate) most_candidates: usize,
    /// Whether any is a best multi, a random multi or a sequence.
    pub(crate) has_entries: bool,
    pub(crate) has_sequences: bool,
}

pub(crate) trait Summarised: Layout {
    const SUMMARY: Summary = {
        let mut summary = Summary { most_candidates: 0, has_entries: false, has_sequences: false };
        let mut rest = Self::MULTIS;
        while let [multi, others @ ..] = rest {
            if multi.candidates.len() > summary.most_candidates {
                summary.most_candidates = multi.candidates.len();
            }
            summary.has_entries |= !multi.entries.is_empty();
            summary.has_sequences |= matches!(multi.kind, MultiKind::Sequence);
            rest = others;
        }
        summary
    };
}

impl<I: Layout> Summarised for I {}
