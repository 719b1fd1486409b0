//! The character that you play: the library's `Player` on a rapier body.

mod context;

use multistate::Outcome;
use multistate::platformer::{
    Movement, Player, PlayerEvent, PlayerStateId, PlayerStates, PlayerTarget,
};
use multistate_inspect::Recorder;

use self::context::{HeroContext, to_mint};
use crate::game::Blow;
use crate::input::Input;
use crate::level::Level;
use crate::physics::{Body, Physics};
use crate::{Cue, Vector};

pub const FULL_HEALTH: f32 = 30.0;
const HALF_SIZE: Vector = Vector::new(0.38, 0.58);

pub struct Hero {
    pub player: Player,
    /// Off until [`Game::inspect`](crate::Game::inspect).
    pub recorder: Recorder<Player>,
    pub body: Body,
    pub health: f32,
    /// 1 or -1.
    pub facing: f32,
    /// A blow that has landed, for the machine to hear of in the next step.
    wound: Option<PlayerEvent>,
}

impl Hero {
    pub fn new(level: &Level, physics: &mut Physics) -> Self {
        let mut states = PlayerStates::default();
        // A held jump comes down at 12 m/s. Only a real drop should be a hard landing.
        states.land.speed = 15.0;
        Self {
            player: Player::at(states, PlayerTarget::Idle),
            recorder: Recorder::default(),
            body: physics.add_body(level.hero_start, HALF_SIZE),
            health: FULL_HEALTH,
            facing: level.facing,
            wound: None,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.player.current() == PlayerStateId::Die
    }

    pub fn suffer(&mut self, blow: Blow) {
        self.health -= blow.damage;
        let survives = self.health > 0.0;
        let hit = PlayerEvent::Hit(to_mint(blow.push));
        self.wound = Some(if survives { hit } else { PlayerEvent::LethalHit });
    }

    /// Puts the body back at the start. The machine follows in [`step`](Self::step).
    pub fn return_to_start(&mut self, level: &Level, physics: &mut Physics) {
        physics.teleport(&mut self.body, level.hero_start);
        (self.health, self.facing, self.wound) = (FULL_HEALTH, level.facing, None);
    }

    /// Sends the events, ticks and steers. Returns the blow that an attack deals, if any.
    pub fn step(&mut self, input: Input, physics: &Physics, cues: &mut Vec<Cue>) -> Option<Blow> {
        let Self { player, recorder, body, facing, wound, .. } = self;
        let mut context = HeroContext { body, physics, input, facing: *facing, cues, blow: None };

        // Respawning is first: a hero who is back at the start must not be left dead.
        let events = [
            input.presses.respawn.then_some(PlayerEvent::Respawn),
            wound.take(),
            input.presses.jump.then_some(PlayerEvent::JumpPressed),
            input.presses.attack.then_some(PlayerEvent::AttackPressed),
        ];
        for event in events.into_iter().flatten() {
            send(player, recorder, event, &mut context);
        }
        if let Some(change) = recorder.tick(player, &mut context) {
            context.cues.push(Cue::Changed(change));
        }

        let multiplier = player.movement_speed_multiplier();
        steer(&mut context, multiplier);
        if multiplier > 0.0 && input.stick != 0.0 {
            *facing = input.stick.signum();
        }
        context.blow
    }
}

/// Handles an event, and reports the change that it made or why it made none.
fn send(
    player: &mut Player,
    recorder: &mut Recorder<Player>,
    event: PlayerEvent,
    context: &mut HeroContext,
) {
    let cue = match recorder.handle(player, event, context) {
        Outcome::Changed(change) => Cue::Changed(change),
        Outcome::Refused(refusal) => Cue::Refused(player.explain(refusal.target(), context)),
        // Only a jump is ever buffered. It is refused for now, and may yet happen.
        Outcome::Buffered => Cue::Refused(player.explain(PlayerTarget::Jump, context)),
        Outcome::Unchanged => return,
    };
    context.cues.push(cue);
}

/// Steers along a steep slope but never into it, since with no friction that would climb it.
fn steer(context: &mut HeroContext, multiplier: f32) {
    let before = context.body.velocity.x;
    Movement::default().steer(context, multiplier);

    let mut velocity = context.body.velocity;
    for normal in context.body.steep_normals() {
        if velocity.dot(normal) < 0.0 {
            let along_slope = -velocity.y * normal.y / normal.x;
            velocity.x = along_slope.clamp(before.min(velocity.x), before.max(velocity.x));
        }
    }
    context.body.velocity = velocity;
}
