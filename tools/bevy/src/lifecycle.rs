//! A machine's first `on_enter` and its last `on_exit`.

use bevy_ecs::component::Components;
use bevy_ecs::lifecycle::Discard;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;

use crate::driver::Order;
use crate::news::{News, Untold};
use crate::orders::{self, Machines};
use crate::ranking::Ranking;
use crate::{MachineComponent, MachineContext, Unstarted, WillStart, telling};

/// While this is true, a machine that is removed or despawned is not stopped, and no exit is heard.
///
/// Set it around the systems with which a rollback library restores the world. `with_ggrs` does so.
///
/// ```
#[doc = include_str!("door.md")]
/// # fn restore() {}
/// let set = |to| move |mut restoring: ResMut<Restoring>| restoring.0 = to;
/// app.add_systems(PreUpdate, (set(true), restore, set(false)).chain());
/// ```
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restoring(pub bool);

pub(crate) fn on_insert<M: MachineComponent>(insert: On<Insert, M>, mut world: DeferredWorld) {
    let entity = insert.entity;
    let is_fresh = world.get::<Unstarted<M>>(entity).is_some_and(|unstarted| unstarted.is_whole);
    world.commands().queue(move |world: &mut World| {
        #[cfg(feature = "inspect")]
        crate::inspect::attach::<M>(world, entity);
        if is_fresh {
            orders::give::<M>(world, entity, Order::Start);
        } else {
            orders::install::<M>(world);
            world.resource_mut::<Untold<M>>().post(News::for_marks(entity));
            telling::tell::<M>(world);
        }
    });
}

/// `insert_if_new` keeps a machine that is running, so the rest of that `Fresh` must not restart it.
pub(crate) fn on_insert_unstarted<M: MachineComponent>(
    insert: On<Insert, Unstarted<M>>,
    mut world: DeferredWorld,
) {
    let inserted = insert.trigger().components;
    let came_with_machine = world.component_id::<M>().is_some_and(|id| inserted.contains(&id));
    if !came_with_machine && world.get::<Unstarted<M>>(insert.entity).is_some_and(|it| it.is_whole)
    {
        world.commands().entity(insert.entity).try_remove::<Unstarted<M>>();
    }
}

type Overdue<M> = Or<((With<M>, With<Unstarted<M>>), With<WillStart<M>>)>;

/// For those that could not start when they were inserted.
pub(crate) fn start_overdue<M: MachineComponent>(
    overdue: Query<Entity, Overdue<M>>,
    mut commands: Commands,
) {
    let mut entities = Vec::from_iter(overdue);
    if !entities.is_empty() {
        commands.queue(move |world: &mut World| {
            Ranking::<M>::sort(world, &mut entities, |&entity| entity);
            entities
                .into_iter()
                .for_each(|entity| orders::give::<M>(world, entity, Order::OverdueStart));
        });
    }
}

/// Stops a machine that is despawned, removed, or replaced by a fresh one.
pub(crate) fn on_discard<M: MachineComponent, C: MachineContext<M> + 'static>(
    discard: On<Discard, M>,
    mut machines: Machines<M, C>,
    components: &Components,
    restoring: Res<Restoring>,
) {
    let (entity, next) = (discard.entity, discard.trigger().new_archetype);
    let will_have = |id: Option<_>| next.zip(id).is_some_and(|(next, id)| next.contains(id));
    let is_replaced = will_have(components.component_id::<M>())
        && !will_have(components.component_id::<Unstarted<M>>());
    if restoring.0 || is_replaced {
        machines.desk.post(News::for_marks(entity));
    } else if let Some(leaf) = machines.running_in(entity) {
        // With no context no hook can run, but observers still hear of the exit.
        _ = machines.call_quietly(entity, Order::Stop);
        machines.desk.post(News::of_stop(entity, leaf));
        if next.is_none() {
            machines
                .desk
                .commands
                .queue(move |world: &mut World| telling::tell_all_of::<M>(world, entity));
        }
    }
}
