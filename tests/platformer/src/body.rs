//! A character whose every reading a test can set, above a floor at height 0.

use multistate::platformer::{Character, Clip, Vec2};

pub(crate) const GRAVITY: f32 = 24.525;
pub(crate) const DT: f32 = 0.02;
/// `sqrt(2 * GRAVITY * 1)`: the speed that rises by one metre.
pub(crate) const JUMP_SPEED: f32 = 7.003_571;

pub(crate) const WALL_ON_LEFT: [f32; 2] = [1.0, 0.0];
pub(crate) const WALL_ON_RIGHT: [f32; 2] = [-1.0, 0.0];

#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub(crate) stick: [f32; 2],
    pub(crate) runs: bool,
    pub(crate) holds_jump: bool,
    pub(crate) grounded: bool,
    pub(crate) height: f32,
    pub(crate) vx: f32,
    pub(crate) vy: f32,
    pub(crate) ground_velocity: [f32; 2],
    pub(crate) normals: Vec<[f32; 2]>,
    /// The distance and normal of a surface that only a probe finds.
    pub(crate) nearby: Option<(f32, [f32; 2])>,
    pub(crate) gravity: f32,
    pub(crate) dt: f32,
    pub(crate) clips: Vec<Clip>,
    /// The damage and force of each.
    pub(crate) strikes: Vec<(f32, f32)>,
}

impl Body {
    pub(crate) fn standing() -> Self {
        Self { grounded: true, gravity: GRAVITY, dt: DT, ..Self::default() }
    }

    /// Too high to reach the floor during a test.
    pub(crate) fn airborne() -> Self {
        Self { grounded: false, height: 1000.0, ..Self::standing() }
    }

    /// Falling, with the stick pushed against a wall.
    pub(crate) fn sliding() -> Self {
        Self { stick: [1.0, 0.0], vy: -10.0, normals: vec![WALL_ON_RIGHT], ..Self::airborne() }
    }

    pub(crate) fn step_physics(&mut self) {
        self.vy -= self.gravity * self.dt;
        self.height += self.vy * self.dt;
        self.grounded = false;
        if self.height <= 0.0 {
            self.touch_down();
        }
    }

    pub(crate) fn touch_down(&mut self) {
        (self.grounded, self.height, self.vy) = (true, 0.0, 0.0);
    }

    pub(crate) fn leave_ledge(&mut self) {
        (self.grounded, self.height) = (false, 1000.0);
    }
}

impl Character for Body {
    fn movement(&self) -> Vec2 {
        self.stick.into()
    }

    fn wants_run(&self) -> bool {
        self.runs
    }

    fn holds_jump(&self) -> bool {
        self.holds_jump
    }

    fn is_grounded(&self) -> bool {
        self.grounded
    }

    fn velocity(&self) -> Vec2 {
        [self.vx, self.vy].into()
    }

    fn set_velocity(&mut self, velocity: Vec2) {
        (self.vx, self.vy) = (velocity.x, velocity.y);
    }

    fn ground_velocity(&self) -> Vec2 {
        self.ground_velocity.into()
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        self.normals.iter().map(|&normal| normal.into())
    }

    fn gravity(&self) -> f32 {
        self.gravity
    }

    fn delta_time(&self) -> f32 {
        self.dt
    }

    fn play(&mut self, clip: Clip) {
        self.clips.push(clip);
    }

    fn probe_wall(&self, reach: f32) -> Option<Vec2> {
        let (distance, normal) = self.nearby?;
        (distance <= reach).then(|| normal.into())
    }

    fn strike(&mut self, damage: f32, force: f32) {
        self.strikes.push((damage, force));
    }
}

/// The unit vector at this many degrees from +x.
pub(crate) fn normal_at(degrees: f32) -> [f32; 2] {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [cos, sin]
}

#[track_caller]
pub(crate) fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 1e-4, "got {actual}, expected {expected}");
}
