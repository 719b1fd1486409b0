//! The order in which the entities of one step are dealt with.

use std::marker::PhantomData;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::MachineComponent;

pub(crate) type Key = Arc<dyn Fn(&World, Entity) -> Option<u64> + Send + Sync>;

#[derive(Resource)]
pub(crate) struct Ranking<M: MachineComponent> {
    key: Option<Key>,
    /// Whether the key is the game's own, and so may seed the dice. Nothing rolls the count of births back then.
    is_identity: bool,
    machine: PhantomData<fn() -> M>,
}

impl<M: MachineComponent> Ranking<M> {
    pub(crate) fn new(key: Option<Key>, is_identity: bool) -> Self {
        Self { key, is_identity, machine: PhantomData }
    }

    /// It is stable. Those with no key come last, and ties go by entity index.
    pub(crate) fn sort<T>(world: &World, items: &mut [T], entity_of: impl Fn(&T) -> Entity) {
        match &world.resource::<Self>().key {
            Some(key) => items.sort_by_cached_key(|item| {
                (key(world, entity_of(item)).unwrap_or(u64::MAX), entity_of(item).index_u32())
            }),
            None => items.sort_by_key(|item| entity_of(item).index_u32()),
        }
    }

    pub(crate) fn identity(&self, world: &World, entity: Entity) -> Option<u64> {
        self.key.as_ref().filter(|_| self.is_identity)?(world, entity)
    }
}
