//! The contexts. Every contender asks them the same questions and makes the same changes.

const DT: f32 = 0.02;

pub const BUFFER_TICKS: u32 = 6;
pub const FLINCH_TICKS: u32 = 12;
pub const SLASH_FRAMES: u32 = 10;
pub const FRICTION: f32 = 8.0;

#[derive(Clone, Default)]
pub struct Hero {
    pub pushing_wall: bool,
    grounded: bool,
    air_jumps: u8,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
}

impl Hero {
    #[inline]
    pub fn can_wall_slide(&self) -> bool {
        self.can_wall_jump() && self.vy <= 0.0
    }

    #[inline(always)]
    pub fn can_wall_jump(&self) -> bool {
        !self.grounded && self.pushing_wall
    }

    #[inline]
    pub fn can_air_jump(&self) -> bool {
        !self.grounded && self.air_jumps > 0
    }

    #[inline]
    pub fn can_hold_jump(&self) -> bool {
        self.grounded
    }

    #[inline]
    pub fn is_falling(&self) -> bool {
        self.vy <= 0.0
    }

    #[inline]
    pub fn wall_jump(&mut self) {
        (self.vx, self.vy, self.air_jumps) = (-7.0, 7.0, 1);
    }

    #[inline]
    pub fn air_jump(&mut self) {
        self.air_jumps -= 1;
        self.vy = 6.0;
    }

    #[inline]
    pub fn hold_jump(&mut self) {
        self.vy = 8.0;
    }

    #[inline]
    pub fn run(&mut self) {
        self.vx = 6.0;
    }

    #[inline]
    pub fn slide(&mut self, friction: f32) {
        self.vy *= 1.0 - (friction * DT).min(1.0);
    }

    #[inline]
    pub fn shove(&mut self, speed: f32) {
        self.vx = speed;
    }

    #[inline]
    pub fn physics(&mut self) {
        self.vy -= 24.525 * DT;
        self.x += self.vx * DT;
        self.y += self.vy * DT;
        self.grounded = self.y <= 0.0;
        if self.grounded {
            (self.y, self.vy, self.air_jumps) = (0.0, 0.0, 1);
        }
    }

    pub fn checksum(&self) -> u64 {
        fold([self.x, self.y, self.vx, self.vy].map(|value| value.to_bits().into()))
    }
}

/// How often each of the CD player's eleven transitions was taken.
pub type Counts = [u32; 11];

/// A digest of which entry and exit hooks ran, in which order.
#[derive(Default)]
pub struct Trail(pub u64);

impl Trail {
    #[inline(always)]
    pub fn enter(&mut self, state: u64) {
        self.0 = self.0.wrapping_mul(31).wrapping_add(state);
    }

    #[inline(always)]
    pub fn exit(&mut self, state: u64) {
        self.0 = self.0.wrapping_mul(37) ^ state;
    }
}

pub fn fold(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| (sum ^ value).wrapping_mul(0x100_0000_01b3))
}
