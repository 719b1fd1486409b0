//! `platformer::Player`, on a body that can be put anywhere.

use multistate::platformer::{Character, Player, PlayerEvent, PlayerStates, Vec2};
use multistate_check::{Explorer, explore};

/// It has few enough values for a search to exhaust.
#[derive(Clone, Debug)]
pub(crate) struct Body {
    is_grounded: bool,
    /// Whether it touches a wall on its right, and pushes against it.
    is_at_wall: bool,
    rise: f32,
    tick: f32,
}

impl Character for Body {
    fn movement(&self) -> Vec2 {
        [f32::from(self.is_at_wall), 0.0].into()
    }

    fn wants_run(&self) -> bool {
        false
    }

    fn holds_jump(&self) -> bool {
        true
    }

    fn is_grounded(&self) -> bool {
        self.is_grounded
    }

    fn velocity(&self) -> Vec2 {
        [0.0, self.rise].into()
    }

    /// The states tell only a rise from a fall, and a hard fall from a soft one.
    fn set_velocity(&mut self, velocity: Vec2) {
        self.rise = match velocity.y {
            ..=HARD_FALL => HARD_FALL,
            ..=0.0 => 0.0,
            _ => 5.0,
        };
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        self.is_at_wall.then_some([-1.0, 0.0].into()).into_iter()
    }

    fn gravity(&self) -> f32 {
        30.0
    }

    fn delta_time(&self) -> f32 {
        self.tick
    }
}

const HARD_FALL: f32 = -7.0;

/// Each tick takes this many seconds.
pub(crate) fn player(tick: f32) -> Explorer<'static, Player, Body> {
    use PlayerEvent::{AttackPressed, Hit, JumpPressed, LethalHit, Respawn};
    let mut body = Body { is_grounded: true, is_at_wall: false, rise: 0.0, tick };
    explore(Player::new(PlayerStates::default(), &mut body), body)
        .events([JumpPressed, AttackPressed, Hit([0.0, 2.0].into()), LethalHit, Respawn])
        .vary("lands", |body| (body.is_grounded, body.rise) = (true, 0.0))
        .vary("leaves the ground", |body| body.is_grounded = false)
        .vary("falls fast", |body| (body.is_grounded, body.rise) = (false, HARD_FALL))
        .vary("meets or leaves a wall", |body| body.is_at_wall ^= true)
}
