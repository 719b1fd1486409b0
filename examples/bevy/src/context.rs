//! The components and resources that the states work on.

use bevy::prelude::*;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Position(pub Vec2);

/// How many more seconds a guard can run for.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stamina(pub f32);

#[derive(Resource, Default)]
pub struct Intruder {
    pub position: Vec2,
}

/// Made afresh for each call. A machine stores no context, so it stays `'static`, `Send` and `Sync`.
pub struct Ctx<'guard, 'shared> {
    pub position: &'guard mut Position,
    pub stamina: &'guard mut Stamina,
    pub intruder: &'shared Intruder,
    pub time: &'shared Time,
}

impl Ctx<'_, '_> {
    pub(crate) fn distance_to_intruder(&self) -> f32 {
        self.position.0.distance(self.intruder.position)
    }

    pub(crate) fn move_toward(&mut self, goal: Vec2, speed: f32) {
        self.position.0 = self.position.0.move_towards(goal, speed * self.time.delta_secs());
    }
}
