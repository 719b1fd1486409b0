//! A point with just enough physics for an arena of one floor and two walls.

use multistate::platformer::{Character, Vec2};
use serde::Serialize;

use crate::Input;

const GRAVITY: f32 = 24.525;
const FRAME_TIME: f32 = 1.0 / 60.0;
/// From the middle of the arena to either wall.
const HALF_WIDTH: f32 = 3.0;
const STRIKE_REACH: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Body {
    pub input: Input,
    /// Left here by the machine, for the world to deliver.
    strike: Option<Strike>,
    position: [f32; 2],
    velocity: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Strike {
    damage: f32,
    force: f32,
}

/// A strike that has reached someone.
pub struct Blow {
    pub damage: f32,
    pub push: Vec2,
}

impl Body {
    pub fn standing_at(x: f32) -> Self {
        Self { position: [x, 0.0], ..Self::default() }
    }

    pub fn begin_frame(&mut self, input: Input) {
        (self.input, self.strike) = (input, None);
    }

    pub fn step_physics(&mut self) {
        let ([x, y], [vx, vy]) = (&mut self.position, &mut self.velocity);
        *vy -= GRAVITY * FRAME_TIME;
        *x += *vx * FRAME_TIME;
        *y += *vy * FRAME_TIME;
        if x.abs() >= HALF_WIDTH {
            (*x, *vx) = (HALF_WIDTH.copysign(*x), 0.0);
        }
        if *y <= 0.0 {
            (*y, *vy) = (0.0, 0.0);
        }
    }

    /// What this frame's strike does to `other`, if there is one and it reaches.
    pub fn blow_on(&self, other: &Self) -> Option<Blow> {
        let Strike { damage, force } = self.strike?;
        let [dx, dy] = [0, 1].map(|axis| other.position[axis] - self.position[axis]);
        let reaches = dx.abs() <= STRIKE_REACH && dy.abs() <= STRIKE_REACH;
        reaches.then(|| Blow { damage, push: [force.copysign(dx), force / 2.0].into() })
    }
}

impl Character for Body {
    fn movement(&self) -> Vec2 {
        [self.input.stick.signum().into(), 0.0].into()
    }

    fn wants_run(&self) -> bool {
        self.input.run
    }

    fn holds_jump(&self) -> bool {
        self.input.jump
    }

    fn is_grounded(&self) -> bool {
        self.position[1] <= 0.0
    }

    fn velocity(&self) -> Vec2 {
        self.velocity.into()
    }

    fn set_velocity(&mut self, velocity: Vec2) {
        self.velocity = velocity.into();
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        let floor = self.is_grounded().then(|| [0.0, 1.0].into());
        floor.into_iter().chain(self.probe_wall(0.0))
    }

    fn gravity(&self) -> f32 {
        GRAVITY
    }

    fn delta_time(&self) -> f32 {
        FRAME_TIME
    }

    fn probe_wall(&self, reach: f32) -> Option<Vec2> {
        let x = self.position[0];
        (HALF_WIDTH - x.abs() <= reach).then(|| [1.0_f32.copysign(-x), 0.0].into())
    }

    fn strike(&mut self, damage: f32, force: f32) {
        self.strike = Some(Strike { damage, force });
    }
}
