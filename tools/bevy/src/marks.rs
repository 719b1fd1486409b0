//! Marker components that are on an entity while its machine is in some states.

use std::any::TypeId;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use multistate::Machine;

use crate::news::{News, Newsdesk};
use crate::tick::LastTick;
use crate::{Current, MachineComponent, Unstarted};

pub(crate) type Condition<M> = Arc<dyn Fn(&M) -> bool + Send + Sync>;

pub(crate) struct Mark<M> {
    marker: TypeId,
    /// The marker is wanted while any of these holds.
    conditions: Vec<Condition<M>>,
    set: fn(&mut EntityWorldMut<'_>, bool),
}

impl<M: Machine> Mark<M> {
    pub(crate) fn add<Marker: Component + Default>(marks: &mut Vec<Self>, condition: Condition<M>) {
        let marker = TypeId::of::<Marker>();
        match marks.iter_mut().find(|mark| mark.marker == marker) {
            Some(mark) => mark.conditions.push(condition),
            None => marks.push(Self { marker, conditions: vec![condition], set: set::<Marker> }),
        }
    }
}

impl<M> Clone for Mark<M> {
    fn clone(&self) -> Self {
        Self { conditions: self.conditions.clone(), ..*self }
    }
}

fn set<Marker: Component + Default>(entity: &mut EntityWorldMut<'_>, is_wanted: bool) {
    match (entity.contains::<Marker>(), is_wanted) {
        (true, false) => _ = entity.remove::<Marker>(),
        (false, true) => _ = entity.insert(Marker::default()),
        _ => {}
    }
}

#[derive(Resource)]
pub(crate) struct Marks<M: MachineComponent>(pub(crate) Arc<[Mark<M>]>);

impl<M: MachineComponent> Clone for Marks<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: MachineComponent> Marks<M> {
    /// Goes by the machine and the entity alone, so nothing has to be saved or rolled back.
    pub(crate) fn update(&self, world: &mut World, entity: Entity, has_moved: bool) {
        let Ok(mut entity) = world.get_entity_mut(entity) else { return };
        Current::<M>::update(&mut entity, has_moved);
        // As with hooks, removals run from the last to the first, and before any insertion.
        let removals = self.0.iter().rev().map(|mark| (mark, false));
        for (mark, inserts) in removals.chain(self.0.iter().map(|mark| (mark, true))) {
            // A marker's observer may have done anything.
            if entity.is_despawned() {
                return;
            }
            let is_wanted = entity.get::<M>().is_some_and(|machine| {
                mark.conditions.iter().any(|holds| holds(machine))
                    && !entity.contains::<Unstarted<M>>()
            });
            if is_wanted == inserts {
                (mark.set)(&mut entity, is_wanted);
            }
        }
    }
}

/// For machines that were written to behind the plugin's back: by a rollback, a scene or an editor.
pub(crate) fn catch_up<M: MachineComponent>(
    changed: Query<(Entity, Ref<M>), Changed<M>>,
    last_tick: Res<LastTick<M>>,
    mut desk: Newsdesk<M>,
) {
    let written = changed.iter().filter(|(_, machine)| machine.last_changed() != last_tick.0);
    desk.post_all(written.map(|(entity, _)| News::for_marks(entity)));
}
