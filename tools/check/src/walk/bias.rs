//! Picks the moves of one walk. With even chances, a long wait or a long run of presses would
//! almost never come up.

use std::iter::{repeat_n, repeat_with};

use fastrand::Rng;

use crate::moves::Choice;

/// Endless moves that favour some inputs and do without others, and in half of the walks come in
/// bursts now and then.
pub(crate) fn moves(inputs: usize, mut rng: Rng) -> impl Iterator<Item = Choice> {
    let copies = |choice| {
        let weights = if choice == Choice::TICK { [1, 4, 8, 16] } else { [0, 1, 2, 8] };
        repeat_n(choice, weights[usize::from(rng.u8(..4))])
    };
    let bag: Vec<_> =
        (0..inputs as u32).map(|input| Choice { input, seed: None }).flat_map(copies).collect();
    let has_bursts = rng.bool();
    let burst = move || {
        let choice = bag[rng.u32(..bag.len() as u32) as usize];
        let is_burst = has_bursts && rng.u8(..if choice == Choice::TICK { 4 } else { 32 }) == 0;
        let longest = if is_burst { 2 << rng.u8(..8) } else { 1 };
        repeat_n(choice, rng.u16(1..=longest).into())
    };
    repeat_with(burst).flatten()
}
