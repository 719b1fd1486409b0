//! The ready-made player, on a body just rich enough to reach its states.

use multistate::Outcome;
use multistate::platformer::{Character, Clip, Player, PlayerEvent, PlayerStates, Vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Body {
    height: f32,
    velocity: [f32; 2],
    at_wall: bool,
    clips: Vec<Clip>,
    pub(super) damage_dealt: f32,
}

impl Character for Body {
    fn movement(&self) -> Vec2 {
        [1.0, 0.0].into()
    }

    fn wants_run(&self) -> bool {
        false
    }

    fn holds_jump(&self) -> bool {
        true
    }

    fn is_grounded(&self) -> bool {
        self.height <= 0.0
    }

    fn velocity(&self) -> Vec2 {
        self.velocity.into()
    }

    fn set_velocity(&mut self, velocity: Vec2) {
        self.velocity = velocity.into();
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        self.at_wall.then_some([-1.0, 0.0].into()).into_iter()
    }

    fn gravity(&self) -> f32 {
        25.0
    }

    fn delta_time(&self) -> f32 {
        0.02
    }

    fn play(&mut self, clip: Clip) {
        self.clips.push(clip);
    }

    fn strike(&mut self, damage: f32, _force: f32) {
        self.damage_dealt += damage;
    }
}

/// A player with settings of its own, early in its second swing, who keeps a jump.
pub(super) fn mid_attack() -> Player {
    let mut states = PlayerStates::default();
    states.hold_jump.leap.height = 2.5;
    states.attack.damage = [1.0, 2.0, 3.0];

    let mut body = Body::default();
    let mut player = Player::new(states, &mut body);
    player.handle(PlayerEvent::AttackPressed, &mut body);
    player.handle(PlayerEvent::AttackPressed, &mut body);
    for _ in 0..17 {
        player.tick(&mut body);
    }
    player.handle(PlayerEvent::JumpPressed, &mut body);
    player
}

/// Makes the call that `roll` picks. A tick moves the body too.
pub(super) fn play(player: &mut Player, body: &mut Body, roll: usize) -> Outcome<Player> {
    let event = match roll % 200 {
        0..6 => PlayerEvent::JumpPressed,
        6..8 => PlayerEvent::AttackPressed,
        8 => PlayerEvent::Hit([-4.0, 3.0].into()),
        9 => PlayerEvent::LethalHit,
        10..18 => PlayerEvent::Respawn,
        other => {
            body.at_wall ^= other < 24;
            body.velocity[1] -= body.gravity() * body.delta_time();
            body.height += body.velocity[1] * body.delta_time();
            if body.is_grounded() {
                (body.height, body.velocity[1]) = (0.0, 0.0);
            }
            return player.tick(body).map_or(Outcome::Unchanged, Outcome::Changed);
        }
    };
    player.handle(event, body)
}
