//! The steps that the boss's attacks are made of.

use multistate::{CharacterState, Flow, Timing};

use super::golem::{Danger, Golem, HALF_SIZE, Plan, Span};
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
    /// How likely this attack is, beside the others. 0 turns it off.
    #[state(setting, range = 0.0..=10.0)]
    pub weight: f32,
    /// How far the attack goes, in metres. It starts only if the hero is nearer.
    #[state(setting, range = 1.0..=20.0)]
    pub reach: f32,
    /// How long the warning is.
    #[state(setting, range = 1..=180)]
    pub steps: u32,
    /// How long until the same attack may come again.
    #[state(setting, range = 0..=900)]
    pub cooldown: u32,
}

impl WindUp {
    pub(super) fn new(aim: Aim, weight: f32, reach: f32, cooldown: u32) -> Self {
        Self { aim, weight, reach, steps: 40, cooldown }
    }

    fn can_enter(&self, golem: &Golem) -> bool {
        let has_lane = golem.room_toward_hero() > 2.0 * HALF_SIZE.x;
        golem.sees_hero_within(self.reach) && (has_lane || !matches!(self.aim, Aim::Lane))
    }

    fn on_enter(&mut self, golem: &mut Golem) {
        golem.face_hero();
        let from = golem.feet.x;
        let (to, middle, half_width) = match self.aim {
            Aim::Ahead => (from, from + golem.facing * self.reach / 2.0, self.reach / 2.0),
            Aim::Lane => {
                let to = golem.ahead(self.reach);
                (to, from.midpoint(to), (to - from).abs() / 2.0 + HALF_SIZE.x)
            }
            Aim::AtHero => {
                let to = golem.ahead(golem.to_hero.map_or(0.0, f32::abs));
                (to, to, 2.0 * HALF_SIZE.x)
            }
        };
        golem.plan = Plan { from, to, zone: Span { middle, half_width } };
    }
}

/// Shakes the floor that the wind-up marked. A jump clears it.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, on_enter, on_exit)]
pub struct Smash {
    /// A heart is 10.
    #[state(setting, default = 10.0, range = 0.0..=30.0)]
    pub damage: f32,
    /// How long the floor hurts.
    #[state(setting, default = 10, range = 1..=60)]
    pub steps: u32,
}

impl Smash {
    fn on_enter(&mut self, golem: &mut Golem) {
        golem.danger = Some(Danger { span: golem.plan.zone, height: 0.9, damage: self.damage });
    }

    fn on_exit(&mut self, golem: &mut Golem) {
        golem.danger = None;
    }
}

/// Runs, head down, to the end of its lane.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, update, on_exit)]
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
        let span = Span { middle: golem.feet.x, half_width: HALF_SIZE.x };
        golem.danger = Some(Danger { span, height: 1.6, damage: self.damage });
        if has_arrived { Flow::Finish } else { Flow::Continue }
    }

    fn on_exit(&mut self, golem: &mut Golem) {
        golem.danger = None;
    }
}

/// Leaps to the marked spot, in an arc.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Golem, update(time))]
pub struct Soar {
    /// In metres.
    #[state(setting, default = 2.4, range = 0.0..=3.0)]
    pub height: f32,
    /// How long it is in the air.
    #[state(setting, default = 36, range = 10..=120)]
    pub steps: u32,
}

impl Soar {
    fn update(&mut self, golem: &mut Golem, time: Timing) {
        let share = ((time.elapsed() + time.step()) as f32 / self.steps as f32).min(1.0);
        let Plan { from, to, .. } = golem.plan;
        golem.feet.x = from + (to - from) * share;
        golem.feet.y = golem.arena.home.y + 4.0 * self.height * share * (1.0 - share);
    }
}
