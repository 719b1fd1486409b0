//! Seeded random input that favours the numbers most likely to break arithmetic.

const EXTREMES: [f32; 8] =
    [0.0, -0.0, 1e-45, f32::MIN_POSITIVE, f32::MAX, f32::MIN, f32::INFINITY, f32::NEG_INFINITY];

pub(crate) struct Random {
    state: u64,
    pub(crate) gives_nan: bool,
}

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self { state: seed, gives_nan: false }
    }

    /// From the high bits of a linear congruential generator, since its low bits repeat soon.
    /// `recorded_play.txt` depends on this exact stream.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % limit
    }

    pub(crate) fn flag(&mut self) -> bool {
        self.below(2) == 0
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(10_001) as f32 / 10_000.0
    }

    /// The length of a tick, at a rate that games use.
    pub(crate) fn tick(&mut self) -> f32 {
        1.0 / self.pick(&[20.0, 30.0, 50.0, 60.0, 64.0, 120.0, 144.0, 240.0])
    }

    pub(crate) fn number(&mut self) -> f32 {
        match self.below(8) {
            0 if self.gives_nan => f32::NAN,
            0..=3 => EXTREMES[self.below(EXTREMES.len())],
            4 | 5 => self.below(100) as f32 / 500.0,
            _ => self.below(2000) as f32 / 10.0 - 100.0,
        }
    }

    pub(crate) fn vector(&mut self) -> [f32; 2] {
        [self.number(), self.number()]
    }
}
