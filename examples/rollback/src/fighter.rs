//! One player's machine, body and health.

use multistate::platformer::{Movement, Player, PlayerEvent, PlayerStateId, PlayerStates};
use serde::Serialize;

use crate::Input;
use crate::body::{Blow, Body};

const FULL_HEALTH: f32 = 50.0;
const RESPAWN_FRAMES: u32 = 45;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fighter {
    pub machine: Player,
    pub deaths: u32,
    pub(crate) body: Body,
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
        let before = self.body.input;
        self.body.begin_frame(input);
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

    pub(crate) fn suffer(&mut self, blow: Option<Blow>) {
        let Some(Blow { damage, push }) = blow.filter(|_| !self.is_dead()) else { return };
        self.health -= damage;
        if self.health > 0.0 {
            self.send(PlayerEvent::Hit(push));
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
