//! One player's machine, body and health.

use multistate::platformer::{Movement, Player, PlayerEvent, PlayerStateId, PlayerStates};
use serde::Serialize;

use crate::Input;
use crate::body::Body;

const FULL_HEALTH: f32 = 50.0;
const RESPAWN_FRAMES: u32 = 45;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fighter {
    pub machine: Player,
    pub deaths: u32,
    body: Body,
    health: f32,
    frames_dead: u32,
}

impl Fighter {
    pub(crate) fn new(x: f32) -> Self {
        let mut body = Body::standing_at(x);
        let machine = Player::new(PlayerStates::default(), &mut body);
        Self { machine, deaths: 0, body, health: FULL_HEALTH, frames_dead: 0 }
    }

    pub(crate) fn advance(&mut self, input: Input) {
        let before = std::mem::replace(&mut self.body.input, input);
        if input.jump && !before.jump {
            self.send(PlayerEvent::JumpPressed);
        }
        if input.attack && !before.attack {
            self.send(PlayerEvent::AttackPressed);
        }
        if self.is_dead() {
            self.wait_for_respawn();
        }
        self.machine.tick(&mut self.body);
        Movement::default().steer(&mut self.body, self.machine.movement_speed_multiplier());
        self.body.step_physics();
    }

    /// Delivers this frame's strike, if there was one and it reaches.
    pub(crate) fn strike_at(&mut self, victim: &mut Self) {
        if let Some(strike) = self.body.strike.take()
            && let Some(side) = self.body.side_within_reach(&victim.body)
            && !victim.is_dead()
        {
            victim.suffer(strike.damage, [side * strike.force, strike.force / 2.0]);
        }
    }

    fn suffer(&mut self, damage: f32, push: [f32; 2]) {
        self.health -= damage;
        if self.health > 0.0 {
            self.send(PlayerEvent::Hit(push.into()));
        } else {
            self.deaths += 1;
            self.send(PlayerEvent::LethalHit);
        }
    }

    fn wait_for_respawn(&mut self) {
        self.frames_dead += 1;
        if self.frames_dead == RESPAWN_FRAMES {
            (self.health, self.frames_dead) = (FULL_HEALTH, 0);
            self.send(PlayerEvent::Respawn);
        }
    }

    fn is_dead(&self) -> bool {
        self.machine.current() == PlayerStateId::Die
    }

    fn send(&mut self, event: PlayerEvent) {
        self.machine.handle(event, &mut self.body);
    }
}
