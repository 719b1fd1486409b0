//! What a kind of machine needs under `bevy_ggrs`.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ggrs::{
    CloneStrategy, ComponentSnapshotPlugin, LoadWorld, LoadWorldSystems, RollbackApp,
    RollbackDespawned, RollbackId, RollbackOrdered,
};

use crate::fresh::Births;
use crate::marks::Marks;
use crate::ranking::Key;
use crate::{Current, MachineComponent, Restoring, Unstarted, WillStart};

pub(crate) fn build<M: MachineComponent + Clone>(app: &mut App) {
    if !app.is_plugin_added::<ComponentSnapshotPlugin<CloneStrategy<M>>>() {
        app.rollback_component_with_clone::<M>();
    }
    let set_restoring = |to| move |mut restoring: ResMut<Restoring>| restoring.0 = to;
    let begin = set_restoring(true).before(LoadWorldSystems::EntityResurrect);
    let end = (refresh::<M>, set_restoring(false)).chain().after(LoadWorldSystems::Mapping);
    app.rollback_component_with_clone::<Unstarted<M>>()
        .rollback_component_with_clone::<WillStart<M>>()
        .rollback_resource_with_clone::<Births<M>>()
        .add_systems(LoadWorld, (begin, end))
        .add_observer(stop::<M>);
}

/// The order in which entities were spawned, which all peers share.
pub(crate) fn key() -> Key {
    Arc::new(|world, entity| {
        Some(world.resource::<RollbackOrdered>().order(*world.get::<RollbackId>(entity)?))
    })
}

/// The real despawn comes when the frame is confirmed, which differs between peers. A rollback brings the
/// machine back from its snapshot.
fn stop<M: MachineComponent>(despawned: On<Add, RollbackDespawned>, mut commands: Commands) {
    commands.entity(despawned.entity).try_remove::<(M, Unstarted<M>, WillStart<M>)>();
}

type Marked<M> = Or<(With<M>, With<Current<M>>)>;

/// The first system of the replay must find the markers as they were.
fn refresh<M: MachineComponent>(world: &mut World, marked: &mut QueryState<Entity, Marked<M>>) {
    let marks = world.resource::<Marks<M>>().clone();
    for entity in Vec::from_iter(marked.iter(world)) {
        marks.update(world, entity, false);
    }
}
