//! What the boss does between attacks.

use multistate::{CharacterState, Flow};

use super::golem::{FULL_HEALTH, Golem};
use crate::clock::STEP;

/// Heals, and waits for the hero. Nothing hurts it meanwhile.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, on_enter)]
pub struct Sleep {
    /// How near the hero must come, in metres.
    #[state(setting, default = 9.5, range = 2.0..=20.0)]
    pub wakes_at: f32,
}

impl Sleep {
    fn on_enter(&mut self, golem: &mut Golem) {
        golem.health = FULL_HEALTH;
    }
}

/// Walks home. A hero who is back before that finds it as wounded as it was.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, update)]
pub struct Retreat {
    /// In m/s.
    #[state(setting, default = 1.5, range = 0.5..=10.0)]
    pub speed: f32,
}

impl Retreat {
    fn update(&mut self, golem: &mut Golem) -> Flow {
        let home = golem.arena.home.x;
        if golem.stride_to(home, self.speed * STEP) {
            golem.facing = golem.arena.facing();
            return Flow::Finish;
        }
        golem.facing = (home - golem.feet.x).signum();
        Flow::Continue
    }
}

/// Walks up to the hero.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, update)]
pub struct Stalk {
    /// In m/s.
    #[state(setting, default = 2.5, range = 0.0..=10.0)]
    pub speed: f32,
    /// How long it walks before it tries an attack.
    #[state(setting, default = 40, range = 1..=300)]
    pub steps: u32,
    /// The same once half of its health is gone.
    #[state(setting, default = 12, range = 1..=300)]
    pub enraged_steps: u32,
}

impl Stalk {
    fn update(&mut self, golem: &mut Golem) {
        golem.face_hero();
        if !golem.sees_hero_within(2.0) {
            golem.feet.x = golem.ahead(self.speed * STEP);
        }
    }
}
