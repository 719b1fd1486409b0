//! The player on an endless ground that may slope and move, with exact free fall above it.

use multistate::platformer::{Movement, PlayerStateId};

use crate::body::{Body, normal_at};
use crate::game::Game;
use crate::random::Random;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ground {
    /// Positive if it rises to the right.
    pub(crate) degrees: f32,
    pub(crate) velocity: [f32; 2],
    /// How far down the ground check looks.
    pub(crate) probe: f32,
    /// Whether the engine leaves the climb out of a walker's velocity, as kinematic ones do.
    pub(crate) hides_climb: bool,
    /// Whether the body reports neither the ground's normal nor its velocity.
    pub(crate) is_unreported: bool,
}

impl Ground {
    pub(crate) fn random(random: &mut Random) -> Self {
        let mut often_zero =
            |low, high| if random.one_in(3) { 0.0 } else { random.between(low, high) };
        Self {
            degrees: often_zero(-50.0, 50.0),
            velocity: [often_zero(-12.0, 12.0), often_zero(-12.0, 20.0)],
            probe: often_zero(0.0, 0.4),
            hides_climb: random.flag(),
            is_unreported: false,
        }
    }

    /// How fast the ground under the body rises.
    pub(crate) fn rise(&self, body: &Body) -> f32 {
        self.velocity[1] + (body.vx - self.velocity[0]) * self.degrees.to_radians().tan()
    }

    /// One step of physics. The body's height is measured straight down to this ground.
    fn step(&self, body: &mut Body, is_launched: bool) {
        let follows = body.height == 0.0 && !is_launched;
        body.height += (body.vy - 0.5 * body.gravity * body.dt - self.rise(body)) * body.dt;
        body.vy -= body.gravity * body.dt;
        if follows || body.height <= 0.0 {
            body.height = 0.0;
            body.vy = if self.hides_climb { self.velocity[1] } else { self.rise(body) };
        }
        body.grounded = body.height <= self.probe;
        body.normals.clear();
        if body.grounded && !self.is_unreported {
            body.normals.push(normal_at(90.0 + self.degrees));
            body.ground_velocity = self.velocity;
        }
    }
}

#[derive(Clone)]
pub(crate) struct Course {
    pub(crate) game: Game,
    pub(crate) ground: Ground,
    /// Measured along with the ground.
    pub(crate) x: f32,
}

impl Course {
    /// On the ground, and already at the speed that the body's stick asks for.
    pub(crate) fn new(ground: Ground, mut body: Body) -> Self {
        body.vx = ground.velocity[0];
        ground.step(&mut body, false);
        let mut course = Self { game: Game::new(body), ground, x: 0.0 };
        course.run(0.3);
        course.game.body.clips.clear();
        course
    }

    /// With any stick, pace and tick rate.
    pub(crate) fn random(ground: Ground, random: &mut Random) -> Self {
        let stick = [random.pick(&[-1.0, -0.5, 0.0, 0.5, 1.0, 1.0]), 0.0];
        Self::new(
            ground,
            Body { stick, runs: random.flag(), dt: random.tick(), ..Body::standing() },
        )
    }

    pub(crate) fn step(&mut self) {
        let Game { player, body } = &mut self.game;
        player.tick(body);
        Movement::default().steer(body, player.movement_speed_multiplier());
        self.x += (body.vx - self.ground.velocity[0]) * body.dt;
        self.ground
            .step(body, player.current().in_jump() || player.current() == PlayerStateId::Flinch);
    }

    /// Returns the greatest height in that time.
    pub(crate) fn run(&mut self, seconds: f32) -> f32 {
        (0..self.ticks_in(seconds)).fold(0.0, |top, _| {
            self.step();
            self.game.body.height.max(top)
        })
    }

    pub(crate) fn ticks_in(&self, seconds: f32) -> u32 {
        (seconds / self.game.body.dt).ceil() as u32
    }

    /// Whether the body is moving away from the ground, and not just because that slopes down.
    pub(crate) fn is_climbing(&self) -> bool {
        self.game.body.vy > self.ground.rise(&self.game.body).max(self.ground.velocity[1])
    }
}
