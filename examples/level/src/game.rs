//! One step of the whole world.

use multistate::platformer::{Clip, Player};
use multistate::{Change, Explanation};
use multistate_inspect::Inspector;

use crate::Vector;
use crate::enemy::Guard;
use crate::hero::Hero;
use crate::input::Input;
use crate::level::Level;
use crate::physics::Physics;

/// Something that happened in a step, for the screen or a test to notice.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// The hero's machine changed state.
    Changed(Change<Player>),
    /// The hero's machine refused a press.
    Refused(Explanation<Player>),
    /// One of the hero's states asked for an animation.
    Played(Clip),
    /// A blow landed here.
    Impact(Vector),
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
    pub is_lantern_lit: bool,
    physics: Physics,
}

impl Game {
    pub fn new(level: Level) -> Self {
        let mut physics = Physics::new(&level.blocks);
        let hero = Hero::new(&level, &mut physics);
        let guard = Guard::new(&level, &mut physics);
        Self { level, hero, guard, is_lantern_lit: false, physics }
    }

    /// Records both machines from now on.
    pub fn inspect(&mut self, inspector: &Inspector) {
        self.hero.recorder = inspector.recorder("Hero").with_values().with_payloads();
        self.guard.recorder = inspector.recorder("Beetle");
    }

    /// Advances by [`STEP`](crate::clock::STEP), and returns what happened.
    pub fn step(&mut self, input: Input) -> Vec<Cue> {
        let Self { level, hero, guard, is_lantern_lit, physics } = self;
        let mut cues = Vec::new();

        if input.presses.respawn {
            hero.return_to_start(level, physics);
        }
        if let Some(swing) = hero.step(input, physics, &mut cues)
            && guard.beetle.body.overlaps(swing.centre, swing.half_size)
            && !guard.is_defeated()
        {
            guard.suffer(swing);
            cues.push(Cue::Impact(guard.beetle.body.position()));
        }
        if let Some(bite) = guard.step(hero)
            && hero.body.overlaps(bite.centre, bite.half_size)
        {
            hero.suffer(bite);
            // One lunge bites once.
            guard.beetle.is_biting = false;
            cues.push(Cue::Impact(hero.body.position()));
        }
        physics.step([&mut hero.body, &mut guard.beetle.body]);

        if !*is_lantern_lit && hero.body.overlaps(level.lantern, Vector::splat(0.5)) {
            *is_lantern_lit = true;
            cues.push(Cue::LanternLit);
        }
        cues
    }
}
