//! A golem that keeps the lantern.

mod animation;
mod attacks;
mod danger;
mod golem;
mod machine;
mod states;

use std::sync::Arc;

use multistate_clips::Sheet;
use multistate_inspect::Recorder;

pub use self::danger::Span;
pub use self::golem::{FULL_HEALTH, Golem, HALF_SIZE};
pub use self::machine::{Boss, BossEvent, BossStateId, BossStates};
pub use self::machine::{Tactics, TacticsStateId, TacticsTarget};
use crate::Vector;
use crate::clock::STEP;
use crate::game::Blow;
use crate::hero::Hero;
use crate::level::Level;

/// In m/s, after a leap that was broken off.
const DROP_SPEED: f32 = 12.0;

/// The machine and its context, side by side so that each can be borrowed apart.
pub struct Keeper {
    pub machine: Boss,
    pub golem: Golem,
    pub recorder: Recorder<Boss>,
    /// One attack hits once.
    pub(crate) has_hit: bool,
    previous_feet: Vector,
}

impl Keeper {
    pub fn new(level: &Level, art: Arc<Sheet>) -> Self {
        let mut golem = Golem::new(level.arena, art);
        let machine = Boss::new(BossStates::default(), &mut golem);
        let previous_feet = golem.feet;
        Self { machine, golem, recorder: Recorder::default(), has_hit: false, previous_feet }
    }

    pub fn is_awake(&self) -> bool {
        !matches!(self.machine.current(), BossStateId::Sleep | BossStateId::Defeated)
    }

    pub fn is_defeated(&self) -> bool {
        self.machine.current() == BossStateId::Defeated
    }

    /// The inner machine, while it runs.
    pub fn tactics(&self) -> Option<&Tactics> {
        (self.machine.current() == BossStateId::Fight).then(|| &self.machine.states().tactics)
    }

    /// Where it stands, `blend` of the way through the last step.
    pub fn feet(&self, blend: f32) -> Vector {
        self.previous_feet.lerp(self.golem.feet, blend)
    }

    pub fn send(&mut self, event: BossEvent) {
        self.recorder.handle(&mut self.machine, event, &mut self.golem);
    }

    /// Looks and ticks. Returns its blow, until that has hit.
    pub fn step(&mut self, hero: &Hero) -> Option<Blow> {
        let (floor, at) = (self.golem.arena.home.y, hero.body.position());
        let is_up_here = at.y > floor - 0.8 && !hero.is_dead();
        self.golem.to_hero = is_up_here.then_some(at.x - self.golem.feet.x);
        self.previous_feet = self.golem.feet;
        self.recorder.show("golem", &self.golem);
        self.recorder.tick(&mut self.machine, &mut self.golem);
        if self.tactics().is_none_or(|tactics| tactics.current() != TacticsStateId::Soar) {
            self.golem.feet.y = (self.golem.feet.y - DROP_SPEED * STEP).max(floor);
        }

        let blow = self.blow();
        self.has_hit &= blow.is_some();
        blow.filter(|_| !self.has_hit)
    }
}
