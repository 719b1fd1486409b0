//! The dice of random multis and durations. The manual fixes the generator, SplitMix64, and how a
//! draw uses it.

use crate::random::{Random, mix};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Dice(Random);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Random::new(seed))
    }

    /// The index of the weight that is drawn.
    pub(super) fn draw(&mut self, weights: &[f32]) -> usize {
        let sums = weights.iter().scan(0.0, |sum, &weight| {
            *sum += f64::from(weight);
            Some(*sum)
        });
        let sums: Vec<_> = sums.collect();
        let last = sums.len() - 1;
        let point = (self.0.next() >> 11) as f64 / (1u64 << 53) as f64 * sums[last];
        sums.iter().position(|&sum| sum > point).unwrap_or(last)
    }

    pub(super) fn draw_between(&mut self, first: u32, last: u32) -> u32 {
        let count = u128::from(last - first) + 1;
        first + ((u128::from(self.0.next()) * count) >> 64) as u32
    }
}

/// The seed of the inner machine with this index.
pub(super) fn inner_seed(seed: u64, index: usize) -> u64 {
    mix(mix(seed).wrapping_add(index as u64 + 1))
}
