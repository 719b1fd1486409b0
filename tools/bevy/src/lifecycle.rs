//! A machine's first `on_enter` and its last `on_exit`.

use std::marker::PhantomData;

use bevy_ecs::component::Components;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::lifecycle::Discard;
use bevy_ecs::prelude::*;

use crate::driver::Order;
use crate::news::{News, Newsdesk};
use crate::orders::{Idle, Machines, Ordered, needs};
use crate::{MachineComponent, MachineContext};

/// A machine that has yet to start. Spawning or inserting it runs its first `on_enter`.
///
/// A machine that is inserted without this goes on from where it stands, as one from a save, a
/// scene or a rollback must.
///
/// ```
#[doc = include_str!("door.md")]
/// fn build_door(mut commands: Commands) {
///     commands.spawn((Fresh::<Door>::new(DoorStates::default()), Name::new("Front door")));
/// }
/// ```
#[derive(Bundle)]
pub struct Fresh<M: MachineComponent> {
    /// The machine, which can still be seeded or tuned.
    pub machine: M,
    unstarted: Unstarted<M>,
}

impl<M: MachineComponent> Fresh<M> {
    /// Validates the states, as the machine's own `new` does.
    pub fn new(states: M::States) -> Self {
        let unstarted = Unstarted { is_whole: true, machine: PhantomData };
        Self { machine: M::at(states, M::DEFAULT), unstarted }
    }
}

impl<M: MachineComponent<States: Default>> Default for Fresh<M> {
    fn default() -> Self {
        Self::new(M::States::default())
    }
}

/// On an entity from [`Fresh`] until its machine has started, which is at once unless a part of its
/// context is missing.
///
/// Register it for a scene that holds fresh machines, such as a level.
///
/// ```
#[doc = include_str!("door.md")]
/// fn count_waiting(doors: Query<(), With<Unstarted<Door>>>) {
///     println!("{} doors have yet to start", doors.count());
/// }
/// ```
#[derive(Component)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect), reflect(Component, Clone))]
pub struct Unstarted<M: MachineComponent> {
    /// Whether the entity came as one bundle. A scene inserts its components one by one, so its
    /// machine waits for the next step.
    #[cfg_attr(feature = "reflect", reflect(ignore))]
    is_whole: bool,
    #[cfg_attr(feature = "reflect", reflect(ignore))]
    machine: PhantomData<fn() -> M>,
}

impl<M: MachineComponent> Clone for Unstarted<M> {
    fn clone(&self) -> Self {
        Self { is_whole: false, machine: PhantomData }
    }
}

pub(crate) fn on_insert<M: MachineComponent>(
    insert: On<Insert, M>,
    unstarted: Query<&Unstarted<M>>,
    mut desk: Newsdesk<M>,
) {
    let entity = insert.entity;
    #[cfg(feature = "inspect")]
    desk.commands.queue(move |world: &mut World| crate::inspect::attach::<M>(world, entity));
    if unstarted.get(entity).is_ok_and(|unstarted| unstarted.is_whole) {
        desk.commands.trigger(Ordered::<M>::new(entity, Order::Start));
    } else {
        desk.post(News::for_marks(entity));
    }
}

/// `insert_if_new` keeps a machine that is running, so the rest of that `Fresh` must not restart it.
pub(crate) fn on_insert_unstarted<M: MachineComponent>(
    insert: On<Insert, Unstarted<M>>,
    components: &Components,
    unstarted: Query<&Unstarted<M>, Allow<Disabled>>,
    mut commands: Commands,
) {
    let inserted = insert.trigger().components;
    let came_with_machine = components.component_id::<M>().is_some_and(|id| inserted.contains(&id));
    if !came_with_machine && unstarted.get(insert.entity).is_ok_and(|it| it.is_whole) {
        commands.entity(insert.entity).try_remove::<Unstarted<M>>();
    }
}

/// A machine that could not start when it was inserted.
#[derive(Event)]
pub(crate) struct Overdue<M: MachineComponent>(Entity, PhantomData<fn() -> M>);

pub(crate) fn find_overdue<M: MachineComponent>(
    unstarted: Query<Entity, (With<M>, With<Unstarted<M>>)>,
    mut commands: Commands,
) {
    let mut entities: Vec<_> = unstarted.iter().collect();
    entities.sort_unstable_by_key(|entity| entity.index_u32());
    for entity in entities {
        commands.trigger(Overdue::<M>(entity, PhantomData));
    }
}

pub(crate) fn start_overdue<M: MachineComponent, C: MachineContext<M> + 'static>(
    overdue: On<Overdue<M>>,
    mut machines: Machines<M, C>,
    mut has_warned: Local<bool>,
) {
    let entity = overdue.0;
    if machines.start_if_unstarted(entity) == Err(Idle::Incomplete) && !*has_warned {
        *has_warned = true;
        log::warn!("{entity} waits to start: {}", needs::<M, C>(M::GRAPH.name()));
    }
}

type Running<'w, 's, M> = Query<'w, 's, &'static M, (Without<Unstarted<M>>, Allow<Disabled>)>;

/// Stops a machine that is despawned, removed, or replaced by a fresh one.
pub(crate) fn on_discard<M: MachineComponent, C: MachineContext<M> + 'static>(
    discard: On<Discard, M>,
    components: &Components,
    mut access: ParamSet<(Running<M>, Machines<M, C>)>,
) {
    let will_have = |id: Option<_>| {
        discard.trigger().new_archetype.zip(id).is_some_and(|(next, id)| next.contains(id))
    };
    let is_restored = will_have(components.component_id::<M>())
        && !will_have(components.component_id::<Unstarted<M>>());
    let entity = discard.entity;
    if !is_restored && let Ok(leaf) = access.p0().get(entity).map(M::current) {
        let mut machines = access.p1();
        // With no context no hook can run, but observers still hear of the exit.
        _ = machines.call_quietly(entity, Order::Stop);
        machines.desk.post(News::of_stop(entity, leaf));
    }
}
