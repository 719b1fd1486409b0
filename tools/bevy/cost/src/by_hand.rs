//! What a careful game would write without the plugin.

use bevy::prelude::*;
use bevy::utils::Parallel;
use multistate::{Change, Drive};
use multistate_bevy::MachineComponent;
use multistate_bevy_example::{Chasing, Ctx, Guard, GuardStateId, Intruder, Position, Stamina};

type Parts<M> = (&'static mut M, &'static mut Position, &'static mut Stamina);
type Changes = Vec<(Entity, Change<Guard>)>;

#[derive(EntityEvent)]
pub(crate) struct Entered {
    entity: Entity,
    pub(crate) state: GuardStateId,
}

#[derive(EntityEvent)]
struct Exited(Entity);

/// Tells nobody of anything.
pub(crate) fn tick_silently<M: MachineComponent + for<'a, 'b> Drive<Ctx<'a, 'b>>>(
    mut guards: Query<Parts<M>>,
    intruder: Res<Intruder>,
    time: Res<Time>,
) {
    let (intruder, time) = (&*intruder, &*time);
    guards.par_iter_mut().for_each(|(mut guard, position, stamina)| {
        guard.tick(&mut Ctx { position, stamina, intruder, time });
    });
}

/// Triggers exits and entries in order.
pub(crate) fn tick<const MARKS: bool>(
    mut guards: Query<(Entity, Parts<Guard>)>,
    intruder: Res<Intruder>,
    time: Res<Time>,
    mut per_thread: Local<Parallel<Changes>>,
    mut commands: Commands,
) {
    let (intruder, time) = (&*intruder, &*time);
    guards.par_iter_mut().for_each(|(entity, (mut guard, position, stamina))| {
        let ctx = &mut Ctx { position, stamina, intruder, time };
        if let Some(change) = guard.tick(ctx) {
            per_thread.borrow_local_mut().push((entity, change));
        }
    });

    let mut changes: Vec<_> = per_thread.drain().collect();
    changes.sort_unstable_by_key(|(entity, _)| entity.index_u32());
    commands.queue(move |world: &mut World| {
        for (entity, change) in changes {
            world.trigger(Exited(entity));
            if MARKS && change.previous() == Some(GuardStateId::Chase) {
                world.entity_mut(entity).remove::<Chasing>();
            }
            if MARKS && change.next() == GuardStateId::Chase {
                world.entity_mut(entity).insert(Chasing);
            }
            world.trigger(Entered { entity, state: change.next() });
        }
    });
}
