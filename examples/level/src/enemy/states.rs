//! The enemy's states, and the context that they share.

use multistate::CharacterState;

use super::FULL_HEALTH;
use crate::Vector;
use crate::physics::Body;

/// The enemy's body, and what it knows.
#[derive(Clone, Debug)]
pub struct Beetle {
    pub body: Body,
    pub health: f32,
    /// 1 or -1.
    pub facing: f32,
    /// The middle of its beat.
    pub home: f32,
    /// The way to the hero, if the hero is alive.
    pub to_hero: Option<Vector>,
    /// Whether touching it hurts.
    pub is_biting: bool,
}

impl Beetle {
    pub fn can_reach_hero(&self) -> bool {
        self.sees_hero_within(2.2)
    }

    fn sees_hero_within(&self, distance: f32) -> bool {
        self.to_hero.is_some_and(|way| way.x.abs() < distance && way.y.abs() < 2.0)
    }

    fn distance_from_home(&self) -> f32 {
        self.body.position().x - self.home
    }
}

/// Walks to and fro. It has no guard, so it can end a multi.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Beetle, update, movement_speed_multiplier = 1.0)]
pub struct Patrol {
    /// How far from home it turns back.
    #[state(setting, default = 3.5, range = 0.0..=6.0)]
    pub range: f32,
}

impl Patrol {
    fn update(&mut self, beetle: &mut Beetle) {
        if beetle.distance_from_home() * beetle.facing > self.range {
            beetle.facing = -beetle.facing;
        }
    }
}

/// Runs at the hero. It gives up further away than it starts, so that it cannot flicker.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Beetle, can_enter, can_stay, update, movement_speed_multiplier = 2.2)]
pub struct Chase {
    /// How near the hero must come, in metres.
    #[state(setting, default = 4.5, range = 0.0..=12.0)]
    pub notices_at: f32,
    /// How far the hero must get away, in metres.
    #[state(setting, default = 6.5, range = self.notices_at..=20.0)]
    pub gives_up_at: f32,
}

impl Chase {
    fn can_enter(&self, beetle: &Beetle) -> bool {
        beetle.sees_hero_within(self.notices_at)
    }

    fn can_stay(&self, beetle: &Beetle) -> bool {
        beetle.sees_hero_within(self.gives_up_at)
    }

    fn update(&mut self, beetle: &mut Beetle) {
        if let Some(way) = beetle.to_hero {
            beetle.facing = way.x.signum();
        }
    }
}

/// Dashes ahead with open jaws. However it ends, `on_exit` shuts them.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Beetle, on_enter, on_exit, movement_speed_multiplier = 6.0)]
pub struct Lunge;

impl Lunge {
    fn on_enter(&mut self, beetle: &mut Beetle) {
        beetle.is_biting = true;
    }

    fn on_exit(&mut self, beetle: &mut Beetle) {
        beetle.is_biting = false;
    }
}

/// Lies on its back, and gets up healed.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Beetle, can_exit(never), on_exit)]
pub struct Defeated;

impl Defeated {
    fn on_exit(&mut self, beetle: &mut Beetle) {
        beetle.health = FULL_HEALTH;
    }
}
