//! The steps that the boss's attacks are made of. Their clips say how long they are, and when and
//! where they hurt.

use multistate::{CharacterState, Flow, Timing};

use super::golem::{Golem, HALF_SIZE, Plan};
use crate::clock::STEP;

/// What a wind-up aims at.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// The floor in front, from where it stands.
    Ahead,
    /// All that it will run across.
    Lane,
    /// The spot where the hero stands now.
    AtHero,
}

/// Commits to a plan, and gives the hero time to see it.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, can_enter(once), on_enter)]
pub struct WindUp {
    aim: Aim,
    /// Its tag in the sprite sheet.
    #[state(setting)]
    pub clip: String,
    /// How likely this attack is, beside the others. 0 turns it off.
    #[state(setting, range = 0.0..=10.0)]
    pub weight: f32,
    /// It starts only if the hero is nearer, in metres. A charge goes this far.
    #[state(setting, range = 1.0..=20.0)]
    pub reach: f32,
    /// How long until the same attack may come again.
    #[state(setting, range = 0..=900)]
    pub cooldown: u32,
}

impl WindUp {
    pub(super) fn new(clip: &str, aim: Aim, weight: f32, reach: f32, cooldown: u32) -> Self {
        Self { aim, clip: clip.to_owned(), weight, reach, cooldown }
    }

    fn can_enter(&self, golem: &Golem) -> bool {
        let has_lane = golem.room_toward_hero() > 2.0 * HALF_SIZE.x;
        golem.sees_hero_within(self.reach) && (has_lane || !matches!(self.aim, Aim::Lane))
    }

    fn on_enter(&mut self, golem: &mut Golem) {
        golem.face_hero();
        let from = golem.feet.x;
        let to = match self.aim {
            Aim::Ahead => from,
            Aim::Lane => golem.ahead(self.reach),
            Aim::AtHero => golem.ahead(golem.to_hero.map_or(0.0, f32::abs)),
        };
        golem.plan = Plan { from, to };
    }
}

/// Shakes the floor that the wind-up marked. A jump clears it.
#[derive(CharacterState, Clone, Debug)]
pub struct Smash {
    /// Its tag in the sprite sheet.
    #[state(setting)]
    pub clip: String,
    /// A heart is 10.
    #[state(setting, range = 0.0..=30.0)]
    pub damage: f32,
}

impl Smash {
    pub(super) fn new(clip: &str) -> Self {
        Self { clip: clip.to_owned(), damage: 10.0 }
    }
}

/// Runs, head down, to the end of its lane.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, update)]
pub struct Rush {
    /// A heart is 10.
    #[state(setting, default = 10.0, range = 0.0..=30.0)]
    pub damage: f32,
    /// In m/s.
    #[state(setting, default = 15.0, range = 2.0..=30.0)]
    pub speed: f32,
}

impl Rush {
    fn update(&mut self, golem: &mut Golem) -> Flow {
        let has_arrived = golem.stride_to(golem.plan.to, self.speed * STEP);
        if has_arrived { Flow::Finish } else { Flow::Continue }
    }
}

/// Leaps to the marked spot, in an arc.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, update(time))]
pub struct Soar {
    /// In metres.
    #[state(setting, default = 2.4, range = 0.0..=3.0)]
    pub height: f32,
}

impl Soar {
    fn update(&mut self, golem: &mut Golem, time: Timing) {
        let steps = golem.art.clip("Soar").length();
        let share = ((time.elapsed() + time.step()) as f32 / steps as f32).min(1.0);
        let Plan { from, to } = golem.plan;
        golem.feet.x = from + (to - from) * share;
        golem.feet.y = golem.arena.home.y + 4.0 * self.height * share * (1.0 - share);
    }
}
