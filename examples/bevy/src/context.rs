//! The components and resources that the states work on.

use bevy::ecs::query::QueryItem;
use bevy::ecs::system::SystemParamItem;
use bevy::prelude::*;
use multistate::Drive;
use multistate_bevy::{Call, MachineContext};

#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component)]
pub struct Position(pub Vec2);

/// How many more seconds a guard can run for.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component)]
pub struct Stamina(pub f32);

#[derive(Resource, Default)]
pub struct Intruder {
    pub position: Vec2,
}

/// Made afresh for each call. A machine stores no context, so it stays `'static`, `Send` and `Sync`.
pub struct Ctx<'guard, 'shared> {
    /// As a `Mut`, a component is marked as changed only when a state writes to it.
    pub position: Mut<'guard, Position>,
    pub stamina: Mut<'guard, Stamina>,
    pub intruder: &'shared Intruder,
    pub time: &'shared Time,
}

/// For any machine that takes this context.
impl<M: for<'guard, 'shared> Drive<Ctx<'guard, 'shared>>> MachineContext<M> for Ctx<'_, '_> {
    type Components = (&'static mut Position, &'static mut Stamina);
    type Shared = (Res<'static, Intruder>, Res<'static, Time>);

    #[inline]
    fn lend(
        (position, stamina): QueryItem<Self::Components>,
        (intruder, time): &SystemParamItem<Self::Shared>,
        call: impl Call<M>,
    ) {
        call.run(&mut Ctx { position, stamina, intruder, time });
    }
}

impl Ctx<'_, '_> {
    pub(crate) fn distance_to_intruder(&self) -> f32 {
        self.position.0.distance(self.intruder.position)
    }

    pub(crate) fn move_toward(&mut self, goal: Vec2, speed: f32) {
        let next = self.position.0.move_towards(goal, speed * self.time.delta_secs());
        self.position.set_if_neq(Position(next));
    }
}
