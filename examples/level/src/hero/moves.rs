//! The level's own moves. They stand beside the ready-made states, in the same machine.

use multistate::platformer::{Character, Vec2};
use multistate::{CharacterState, Timing};
use multistate_clips::Sheet;

/// What these moves need of a body, beyond what the ready-made states do.
pub trait Climber: Character {
    fn art(&self) -> &Sheet;

    /// 1 or -1.
    fn facing(&self) -> f32;

    fn face(&mut self, facing: f32);

    /// Moves at exactly this velocity for one tick, with no gravity and no steering.
    fn glide(&mut self, x: f32, y: f32);

    /// The way from the feet to the top of the ladder, if that is within reach.
    fn ladder(&self) -> Option<Vec2>;

    /// The way from the hands to a ledge within reach, and the way to face to hold it.
    fn ledge(&self) -> Option<(Vec2, f32)>;
}

/// A level burst of speed, on the ground or in the air. Only a hit or a `cancel` cuts it short.
#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(context = impl Climber, on_enter, update, on_exit, can_exit(higher_priority), priority = 1)]
pub struct Dash {
    /// In m/s.
    #[state(setting, default = 18.0, range = 1.0..=30.0)]
    pub speed: f32,
    /// The share of that speed which is left afterwards.
    #[state(setting, default = 0.35, range = 0.0..=1.0)]
    pub carry: f32,
    /// How long it lasts.
    #[state(setting, default = 12, range = 1..=60)]
    pub steps: u32,
    /// How long until the next one.
    #[state(setting, default = 36, range = 0..=300)]
    pub cooldown: u32,
}

impl Dash {
    fn on_enter(&mut self, hero: &mut impl Climber) {
        let stick = hero.movement().x;
        if stick != 0.0 {
            hero.face(stick.signum());
        }
    }

    fn update(&mut self, hero: &mut impl Climber) {
        hero.glide(hero.ground_velocity().x + hero.facing() * self.speed, 0.0);
    }

    fn on_exit(&mut self, hero: &mut impl Climber) {
        let speed = hero.ground_velocity().x + hero.facing() * self.speed * self.carry;
        hero.set_velocity([speed, 0.0].into());
    }
}

/// Holds a ladder. It takes a push up or down to get on, but none to stay.
#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(context = impl Climber, can_enter, can_stay, update, movement_speed_multiplier = 1.0)]
pub struct Climb {
    /// In m/s.
    #[state(setting, default = 5.0, range = 1.0..=12.0)]
    pub speed: f32,
}

impl Climb {
    fn can_enter(&self, hero: &impl Climber) -> bool {
        hero.movement().y != 0.0 && self.can_stay(hero)
    }

    fn can_stay(&self, hero: &impl Climber) -> bool {
        hero.ladder().is_some() && (!hero.is_grounded() || hero.movement().y > 0.0)
    }

    fn update(&mut self, hero: &mut impl Climber) {
        let Some(to_top) = hero.ladder() else { return };
        let (stick, tick) = (hero.movement(), hero.delta_time());
        let rise = (stick.y * self.speed).min(to_top.y / tick);
        // The stick leads off the side only when it is not climbing. Otherwise it finds the middle.
        let steps_off = stick.x != 0.0 && rise.abs() < 0.1;
        let side = if steps_off { stick.x * self.speed } else { to_top.x * 0.3 / tick };
        hero.glide(side, rise);
    }
}

/// Catches a ledge that it is pushed toward on the way down. Down, or away, lets go.
#[derive(CharacterState, Clone, Debug, Default, PartialEq)]
#[state(context = impl Climber, can_enter, can_stay, update)]
pub struct Hang;

impl Hang {
    fn can_enter(&self, hero: &impl Climber) -> bool {
        let reaches = hero.ledge().is_some_and(|(_, facing)| hero.movement().x * facing > 0.0);
        reaches && hero.velocity().y <= 0.0 && self.can_stay(hero)
    }

    fn can_stay(&self, hero: &impl Climber) -> bool {
        let stick = hero.movement();
        let holds = hero.ledge().is_some_and(|(_, facing)| stick.x * facing >= 0.0);
        holds && stick.y >= 0.0 && !hero.is_grounded()
    }

    fn update(&mut self, hero: &mut impl Climber) {
        let Some((way, facing)) = hero.ledge() else { return };
        hero.face(facing);
        let pull = 0.4 / hero.delta_time();
        hero.glide(way.x * pull, way.y * pull);
    }
}

/// Climbs from a hang onto the ledge: first up, and then forward.
#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(context = impl Climber, on_enter, update(time), can_exit(higher_priority), priority = 1)]
pub struct PullUp {
    /// How long it lasts.
    #[state(setting, default = 18, range = 6..=60)]
    pub steps: u32,
    /// How far the feet must rise. The hands may not have settled on the corner yet.
    rise: f32,
}

impl PullUp {
    /// From the feet to the hands, in metres.
    pub const HAND_HEIGHT: f32 = 0.95;
    const STRIDE: f32 = 0.7;

    fn on_enter(&mut self, hero: &mut impl Climber) {
        self.rise = Self::HAND_HEIGHT + hero.ledge().map_or(0.0, |(way, _)| way.y) + 0.01;
    }

    fn update(&mut self, hero: &mut impl Climber, time: Timing) {
        let rising = self.steps * 2 / 3;
        let seconds = |steps: u32| steps as f32 * hero.delta_time();
        let (x, y) = if time.elapsed() < rising {
            (0.0, self.rise / seconds(rising))
        } else {
            (hero.facing() * Self::STRIDE / seconds(self.steps - rising), 0.0)
        };
        hero.glide(x, y);
    }
}
