//! What every workload has in common.

use std::time::{Duration, Instant};

/// The name of the baseline, which is each workload's first contender.
pub const HAND_WRITTEN: &str = "hand-written";

pub struct Workload {
    pub name: &'static str,
    /// How many ticks or events one run measures.
    pub steps: usize,
    pub contenders: Vec<Contender>,
}

pub struct Contender {
    pub name: &'static str,
    pub run: Box<dyn Fn() -> Run>,
}

pub fn contender(name: &'static str, run: impl Fn() -> Run + 'static) -> Contender {
    Contender { name, run: Box::new(run) }
}

pub struct Run {
    pub checksum: u64,
    pub time: Duration,
}

/// Callgrind counts only what happens inside this function.
#[inline(never)]
fn measured_part(work: &mut dyn FnMut()) {
    std::hint::black_box(work)();
    // Keeps the call above from becoming a jump, after which callgrind would stop counting.
    std::hint::black_box(());
}

pub fn measure(mut work: impl FnMut()) -> Duration {
    let start = Instant::now();
    measured_part(&mut work);
    start.elapsed()
}

/// A seeded xorshift generator.
pub struct Dice(u64);

impl Dice {
    pub fn new() -> Self {
        Self(0x9e37_79b9_7f4a_7c15)
    }

    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 32) as usize % sides
    }
}
