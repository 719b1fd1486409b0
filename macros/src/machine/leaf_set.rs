//! A set of leaves, by their indices in the id enum. A parent's are one run, however many they are.

use std::ops::Range;

/// Its runs are in order, and neither touch nor are empty.
#[derive(Clone, Default, PartialEq)]
pub(super) struct LeafSet(Vec<Range<usize>>);

impl LeafSet {
    pub(super) fn of_runs(runs: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut runs: Vec<_> = runs.into_iter().filter(|run| !run.is_empty()).collect();
        runs.sort_by_key(|run| run.start);
        runs.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        Self(runs)
    }

    pub(super) fn of_run(run: Range<usize>) -> Self {
        Self::of_runs([run])
    }

    pub(super) fn of(leaves: impl IntoIterator<Item = usize>) -> Self {
        Self::of_runs(leaves.into_iter().map(|leaf| leaf..leaf + 1))
    }

    pub(super) fn union<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::of_runs(sets.into_iter().flat_map(Self::runs))
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().cloned()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.runs().flatten()
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Range::len).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, leaf: usize) -> bool {
        self.overlapping(&(leaf..leaf + 1)).next().is_some()
    }

    fn overlapping(&self, run: &Range<usize>) -> impl Iterator<Item = &Range<usize>> {
        let first = self.0.partition_point(|own| own.end <= run.start);
        self.0[first..].iter().take_while(|own| own.start < run.end)
    }

    pub(super) fn within(&self, run: &Range<usize>) -> Self {
        Self::of_runs(
            self.overlapping(run).map(|own| own.start.max(run.start)..own.end.min(run.end)),
        )
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        let mut left = Vec::new();
        for run in &self.0 {
            let mut start = run.start;
            for taken in other.overlapping(run) {
                left.push(start..taken.start);
                start = taken.end;
            }
            left.push(start..run.end);
        }
        Self::of_runs(left)
    }

    pub(super) fn add(&mut self, other: &Self) {
        for run in other.runs() {
            let first = self.0.partition_point(|own| own.end < run.start);
            let end = self.0.partition_point(|own| own.start <= run.end);
            let joined = self.0[first..end]
                .iter()
                .fold(run, |run, own| run.start.min(own.start)..run.end.max(own.end));
            self.0.splice(first..end, [joined]);
        }
    }
}
