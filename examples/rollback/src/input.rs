//! What a player holds in one frame: all that crosses the network.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// Holds rather than presses, since ggrs predicts that a late input repeats the last one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub stick: i8,
    pub run: bool,
    pub jump: bool,
    pub attack: bool,
}

impl Input {
    /// Stands in for a gamepad. The same arguments always give the same input.
    pub fn random(seed: u64, player: usize, frame: i32) -> Self {
        // Each control keeps its value for some frames, as under a thumb.
        let roll = |frames: u64, sides: u64| {
            let keys = [player as u64, frames, frame as u64 / frames];
            keys.into_iter().fold(seed, |hash, key| Rng::with_seed(hash ^ key).u64(..)) % sides
        };
        Self {
            stick: roll(37, 3) as i8 - 1,
            run: roll(50, 2) == 0,
            jump: roll(7, 6) == 0,
            attack: roll(3, 12) == 0,
        }
    }
}
