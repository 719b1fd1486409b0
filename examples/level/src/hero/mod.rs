//! The character that you play: the machine `Acrobat` on a rapier body.

mod animation;
mod combo;
mod context;
mod machine;
mod moves;

use std::sync::Arc;

use multistate::Outcome;
use multistate::platformer::Movement;
use multistate_clips::Sheet;
use multistate_inspect::Recorder;

use self::context::{HeroContext, to_mint};
pub use self::machine::{Acrobat, AcrobatEvent, AcrobatStateId, AcrobatStates, AcrobatTarget};
pub use self::moves::Climber;
use crate::game::Blow;
use crate::input::Input;
use crate::level::Level;
use crate::physics::{Body, Physics};
use crate::{Cue, Vector, art};

pub const FULL_HEALTH: f32 = 30.0;
const HALF_SIZE: Vector = Vector::new(0.38, 0.58);

pub struct Hero {
    pub player: Acrobat,
    /// Off until [`Game::inspect`](crate::Game::inspect).
    pub recorder: Recorder<Acrobat>,
    pub art: Arc<Sheet>,
    pub body: Body,
    pub health: f32,
    /// 1 or -1.
    pub facing: f32,
    /// A blow that has landed, for the machine to hear of in the next step.
    wound: Option<AcrobatEvent>,
}

impl Hero {
    pub fn new(level: &Level, physics: &mut Physics, art: Arc<Sheet>) -> Self {
        Self {
            player: Acrobat::at(AcrobatStates::default(), AcrobatTarget::Idle),
            recorder: Recorder::default(),
            art,
            body: physics.add_body(level.hero_start, HALF_SIZE),
            health: FULL_HEALTH,
            facing: level.facing,
            wound: None,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.player.current() == AcrobatStateId::Die
    }

    /// Takes the blow if it reaches, and says whether it did. A dash goes through any.
    pub fn suffer(&mut self, blow: Blow, cues: &mut Vec<Cue>) -> bool {
        let is_safe = self.is_dead() || self.player.current() == AcrobatStateId::Dash;
        if is_safe || !self.body.overlaps(blow.centre, blow.half_size) {
            return false;
        }
        self.health -= blow.damage;
        let survives = self.health > 0.0;
        let hit = AcrobatEvent::Hit(to_mint(blow.push));
        self.wound = Some(if survives { hit } else { AcrobatEvent::LethalHit });
        cues.push(Cue::Impact(self.body.position()));
        true
    }

    /// Puts the body back at the start. The machine follows in [`step`](Self::step).
    pub fn return_to_start(&mut self, level: &Level, physics: &mut Physics) {
        physics.teleport(&mut self.body, level.hero_start);
        (self.health, self.facing, self.wound) = (FULL_HEALTH, level.facing, None);
    }

    /// Sends the events, ticks and steers.
    pub fn step(&mut self, input: Input, level: &Level, physics: &Physics, cues: &mut Vec<Cue>) {
        let Self { player, recorder, art, body, facing, wound, .. } = self;
        let mut context = HeroContext { body, level, physics, input, facing: *facing, cues, art };

        // Respawning is first: a hero who is back at the start must not be left dead.
        if input.presses.respawn {
            send(player, recorder, AcrobatEvent::Respawn, &mut context);
            player.clear_buffer();
            player.cooldowns_mut().dash = 0;
        }
        let events = [
            wound.take(),
            input.presses.jump.then_some(AcrobatEvent::JumpPressed),
            input.presses.dash.then_some(AcrobatEvent::DashPressed),
            input.presses.attack.then_some(AcrobatEvent::AttackPressed),
        ];
        for event in events.into_iter().flatten() {
            send(player, recorder, event, &mut context);
        }
        if let Some(change) = recorder.tick(player, &mut context) {
            context.cues.push(Cue::Changed(change));
        }

        if player.current().in_holding() {
            context.body.hold_on();
        }
        let multiplier = player.movement_speed_multiplier();
        if !context.body.is_weightless {
            steer(&player.states().movement, &mut context, multiplier);
        }
        let turns = multiplier > 0.0 && input.stick != 0.0;
        *facing = if turns { input.stick.signum() } else { context.facing };
    }

    /// That of the frame which it shows, until the swing has landed.
    pub fn blow(&self) -> Option<Blow> {
        let swing = self.player.swing_of(self.player.current())?;
        let area = self.art.picture(&self.player).area(art::BLOW)?;
        let (centre, half_size) = art::place(area, self.body.feet(1.0), self.facing);
        let push = Vector::new(self.facing * swing.force, 3.0);
        let blow = Blow { centre, half_size, damage: swing.damage, push };
        (!self.player.states().attack.has_landed).then_some(blow)
    }
}

/// Handles an event, and reports the change that it made or why it made none.
fn send(
    player: &mut Acrobat,
    recorder: &mut Recorder<Acrobat>,
    event: AcrobatEvent,
    context: &mut HeroContext,
) {
    let cue = match recorder.handle(player, event, context) {
        Outcome::Changed(change) => Cue::Changed(change),
        Outcome::Refused(refusal) => Cue::Refused(player.explain(refusal.target(), context)),
        // A buffered press is refused for now, and may yet happen.
        Outcome::Buffered if event == AcrobatEvent::DashPressed => {
            Cue::Refused(player.explain(AcrobatTarget::Dash, context))
        }
        Outcome::Buffered => Cue::Refused(player.explain(AcrobatTarget::Jump, context)),
        Outcome::Unchanged => return,
    };
    context.cues.push(cue);
}

/// Steers along a steep slope but never into it, since with no friction that would climb it.
fn steer(movement: &Movement, context: &mut HeroContext, multiplier: f32) {
    let before = context.body.velocity.x;
    movement.steer(context, multiplier);

    let mut velocity = context.body.velocity;
    for normal in context.body.steep_normals() {
        if velocity.dot(normal) < 0.0 {
            let along_slope = -velocity.y * normal.y / normal.x;
            velocity.x = along_slope.clamp(before.min(velocity.x), before.max(velocity.x));
        }
    }
    context.body.velocity = velocity;
}
