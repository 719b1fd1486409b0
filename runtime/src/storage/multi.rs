//! What the table of multis tells about a target.

use super::layout::{Layout, Multi};
use crate::{Id, MultiKind};

/// The table of the target with this index, unless it is a leaf.
#[inline]
pub(crate) const fn multi_at<I: Layout>(target: usize) -> Option<&'static Multi<I>> {
    let number = target.wrapping_sub(I::ALL.len());
    if number < I::MULTIS.len() { Some(&I::MULTIS[number]) } else { None }
}

/// The candidates of the target with this index. A leaf has one: itself.
#[inline]
pub const fn candidates<I: Layout>(target: usize) -> &'static [I] {
    match multi_at::<I>(target) {
        Some(multi) => multi.candidates,
        None => core::slice::from_ref(&I::ALL[target]),
    }
}

/// Whether `inner` is the target, or is in it at any depth, as a member or a step.
pub(crate) fn includes<I: Layout>(target: I::Target, inner: impl Into<I::Target>) -> bool {
    let inner = inner.into();
    let entries = multi_at::<I>(target.index()).map_or(&[][..], |multi| multi.entries);
    target == inner || entries.iter().any(|&entry| includes::<I>(entry, inner))
}

/// Visits each candidate in order, with the sequence that it would start. `sequence` is the one that
/// the target itself is the first step of.
pub(crate) fn each_candidate<I: Layout>(
    target: I::Target,
    sequence: Option<I::Target>,
    visit: &mut dyn FnMut(I::Target, Option<I::Target>),
) {
    match multi_at::<I>(target.index()) {
        None => visit(target, sequence),
        Some(Multi { kind: MultiKind::Sequence, entries: [first, ..], .. }) => {
            each_candidate::<I>(*first, Some(target), visit)
        }
        Some(multi) => {
            multi.entries.iter().for_each(|&entry| each_candidate::<I>(entry, sequence, visit))
        }
    }
}
