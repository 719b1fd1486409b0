//! A body in a room with a floor and one wall.

use multistate::platformer::{Character, Vec2};

const WALL_X: f32 = 6.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Hero {
    pub(crate) stick: f32,
    pub(crate) position: [f32; 2],
    velocity: [f32; 2],
}

impl Hero {
    pub(crate) fn physics(&mut self) {
        self.velocity[1] -= self.gravity() * self.delta_time();
        self.position[0] += self.velocity[0] * self.delta_time();
        self.position[1] += self.velocity[1] * self.delta_time();
        if self.position[0] >= WALL_X {
            (self.position[0], self.velocity[0]) = (WALL_X, 0.0);
        }
        if self.is_grounded() {
            (self.position[1], self.velocity[1]) = (0.0, 0.0);
        }
    }
}

impl Character for Hero {
    fn movement(&self) -> Vec2 {
        [self.stick, 0.0].into()
    }

    fn wants_run(&self) -> bool {
        false
    }

    fn holds_jump(&self) -> bool {
        true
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
        (self.position[0] >= WALL_X).then_some([-1.0, 0.0].into()).into_iter()
    }

    fn gravity(&self) -> f32 {
        24.525
    }

    fn delta_time(&self) -> f32 {
        0.02
    }
}
