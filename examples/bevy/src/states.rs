//! What a guard can be doing, each with its own rules. Units are metres and seconds.

use bevy::prelude::*;
use multistate::CharacterState;

use crate::Ctx;

/// Walks back to its post, and stands there. Always willing.
#[derive(CharacterState, Reflect, Clone, Debug, PartialEq)]
#[state(context = Ctx<'_, '_>, update)]
pub struct HoldPost {
    pub post: Vec2,
    #[state(default = 1.5, range = 0.0..)]
    pub speed: f32,
}

impl HoldPost {
    fn update(&mut self, ctx: &mut Ctx) {
        ctx.move_toward(self.post, self.speed);
    }
}

/// Runs at the intruder.
#[derive(CharacterState, Reflect, Clone, Debug, PartialEq)]
#[state(context = Ctx<'_, '_>, can_enter, can_stay, update)]
pub struct Chase {
    #[state(default = 15.0, range = 0.0..)]
    pub sight: f32,
    #[state(default = 4.0, range = 0.0..)]
    pub speed: f32,
}

impl Chase {
    fn can_enter(&self, ctx: &Ctx) -> bool {
        ctx.distance_to_intruder() < self.sight
    }

    /// Further than it first sees, so that a guard on the boundary does not flicker.
    fn can_stay(&self, ctx: &Ctx) -> bool {
        ctx.distance_to_intruder() < self.sight * 1.2
    }

    fn update(&mut self, ctx: &mut Ctx) {
        ctx.move_toward(ctx.intruder.position, self.speed);
        ctx.stamina.0 -= ctx.time.delta_secs();
    }
}

/// Gets all its breath back, once it has none.
#[derive(CharacterState, Reflect, Clone, Debug, PartialEq)]
#[state(context = Ctx<'_, '_>, can_enter, can_stay, update)]
pub struct Rest {
    #[state(default = 1.0, range = 0.0..)]
    pub full_stamina: f32,
}

impl Rest {
    fn can_enter(&self, ctx: &Ctx) -> bool {
        ctx.stamina.0 <= 0.0
    }

    fn can_stay(&self, ctx: &Ctx) -> bool {
        ctx.stamina.0 < self.full_stamina
    }

    fn update(&mut self, ctx: &mut Ctx) {
        ctx.stamina.0 += ctx.time.delta_secs();
    }
}

/// Can do nothing for a while.
#[derive(CharacterState, Reflect, Clone, Debug, Default, PartialEq)]
#[state(can_exit(never))]
pub struct Stunned {
    pub ticks: u32,
}
