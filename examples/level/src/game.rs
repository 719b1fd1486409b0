//! One step of the whole world.

use std::sync::Arc;

use multistate::platformer::Clip;
use multistate::{Change, Explanation};
use multistate_inspect::Inspector;

use crate::boss::{self, BossEvent, Keeper};
use crate::enemy::Guard;
use crate::hero::{Acrobat, Hero};
use crate::input::Input;
use crate::level::Level;
use crate::physics::Physics;
use crate::platform::Platform;
use crate::{Vector, art};

/// Something that happened in a step, for the screen or a test to notice.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// The hero's machine changed state.
    Changed(Change<Acrobat>),
    /// The hero's machine refused a press.
    Refused(Explanation<Acrobat>),
    /// One of the hero's states asked for an animation.
    Played(Clip),
    /// A blow landed here.
    Impact(Vector),
    /// The boss took a blow.
    BossHurt,
    LanternLit,
}

/// A box that hurts.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub centre: Vector,
    pub half_size: Vector,
    pub damage: f32,
    pub push: Vector,
}

pub struct Game {
    pub level: Level,
    pub hero: Hero,
    pub guard: Guard,
    pub keeper: Keeper,
    pub is_lantern_lit: bool,
    physics: Physics,
}

impl Game {
    pub fn new(level: Level) -> Self {
        let mut physics = Physics::new(&level);
        let art = Arc::new(art::shipped());
        let hero = Hero::new(&level, &mut physics, art.clone());
        let guard = Guard::new(&level, &mut physics);
        let keeper = Keeper::new(&level, art);
        Self { level, hero, guard, keeper, is_lantern_lit: false, physics }
    }

    /// Records every machine from now on, and lets the page edit their settings.
    pub fn inspect(&mut self, inspector: &Inspector) {
        self.hero.recorder =
            inspector.recorder("Hero").with_values().with_payloads().with_settings();
        self.guard.recorder = inspector.recorder("Beetle").with_settings();
        self.keeper.recorder =
            inspector.recorder("Boss").with_values().with_payloads().with_settings();
    }

    /// The middle of a platform's top, `blend` of the way through the last step.
    pub fn top_of(&self, platform: &Platform, blend: f32) -> Vector {
        let steps = self.physics.steps();
        platform.top(steps.saturating_sub(1)).lerp(platform.top(steps), blend)
    }

    /// Advances by [`STEP`](crate::clock::STEP), and returns what happened.
    pub fn step(&mut self, input: Input) -> Vec<Cue> {
        let mut cues = Vec::new();
        if input.presses.respawn {
            self.hero.return_to_start(&self.level, &mut self.physics);
            self.keeper.send(BossEvent::Rematch);
            self.is_lantern_lit = false;
        }
        self.hero.step(input, &self.level, &self.physics, &mut cues);
        if let Some(swing) = self.hero.blow() {
            self.land_swing(swing, &mut cues);
        }

        let Self { level, hero, guard, keeper, is_lantern_lit, physics } = self;
        if let Some(bite) = guard.step(hero)
            && hero.suffer(bite, &mut cues)
        {
            // One lunge bites once.
            guard.beetle.is_biting = false;
        }
        if let Some(blow) = keeper.step(hero) {
            keeper.has_hit = hero.suffer(blow, &mut cues);
        }
        physics.step([&mut hero.body, &mut guard.beetle.body]);

        let is_at_lantern = hero.body.overlaps(level.lantern, Vector::splat(0.5));
        if is_at_lantern && keeper.is_defeated() && !*is_lantern_lit {
            *is_lantern_lit = true;
            cues.push(Cue::LanternLit);
        }
        cues
    }

    fn land_swing(&mut self, swing: Blow, cues: &mut Vec<Cue>) {
        let Self { hero, guard, keeper, .. } = self;
        let has_landed = &mut hero.player.states_mut().attack.has_landed;
        if guard.beetle.body.overlaps(swing.centre, swing.half_size) && !guard.is_defeated() {
            *has_landed = true;
            guard.suffer(swing);
            cues.push(Cue::Impact(guard.beetle.body.position()));
        }
        let gap = (keeper.golem.centre() - swing.centre).abs();
        if gap.cmplt(boss::HALF_SIZE + swing.half_size).all() && keeper.is_awake() {
            *has_landed = true;
            keeper.send(BossEvent::Struck(swing.damage));
            cues.extend([Cue::BossHurt, Cue::Impact(swing.centre.midpoint(keeper.golem.centre()))]);
        }
    }
}
