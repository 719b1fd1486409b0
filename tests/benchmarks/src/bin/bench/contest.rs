//! What every workload has in common.

use std::time::{Duration, Instant};

pub const HAND_WRITTEN: &str = "hand-written";
/// The same, with `match (event, state)`.
pub const EVENT_FIRST: &str = "hand-written, event first";
pub const MULTISTATE: &str = "multistate";

pub struct Workload {
    pub name: &'static str,
    /// How many ticks or events one run measures.
    pub steps: usize,
    pub contenders: Vec<Contender>,
}

pub struct Contender {
    pub name: &'static str,
    pub run: Box<dyn Fn(Dice) -> Run>,
}

impl Contender {
    /// Each measure's baseline is the best of these.
    pub fn is_hand_written(&self) -> bool {
        [HAND_WRITTEN, EVENT_FIRST].contains(&self.name)
    }
}

pub fn contender(name: &'static str, run: impl Fn(Dice) -> Run + 'static) -> Contender {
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

/// A seeded generator.
pub struct Dice(fastrand::Rng);

impl Dice {
    /// Each round has other inputs, so that a branch predictor never meets the same ones again.
    pub fn for_round(round: u64) -> Self {
        Self(fastrand::Rng::with_seed(round))
    }

    pub fn roll(&mut self, sides: usize) -> usize {
        self.0.usize(..sides)
    }
}
