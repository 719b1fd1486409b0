//! Machines that have yet to start.

use std::marker::PhantomData;

use bevy_ecs::prelude::*;
use multistate::__tools as tools;

use crate::MachineComponent;
use crate::ranking::Ranking;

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
        let unstarted = Unstarted { is_whole: true, is_seeded: false, machine: PhantomData };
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
    pub(crate) is_whole: bool,
    #[cfg_attr(feature = "reflect", reflect(ignore))]
    is_seeded: bool,
    #[cfg_attr(feature = "reflect", reflect(ignore))]
    machine: PhantomData<fn() -> M>,
}

impl<M: MachineComponent> Clone for Unstarted<M> {
    fn clone(&self) -> Self {
        Self { is_whole: false, ..*self }
    }
}

/// Gives its entity a [`Fresh`] machine, for `#[require]` and `bsn!`, which take only components.
///
/// That happens in the next step, or with the first event, and not if the entity has a machine by
/// then. So a scene that brings its own is not restarted.
///
/// ```
#[doc = include_str!("door.md")]
/// #[derive(Component)]
/// #[require(WillStart<Door>)]
/// struct Gate;
/// ```
#[derive(Component)]
pub struct WillStart<M: MachineComponent>(fn() -> Fresh<M>);

impl<M: MachineComponent> WillStart<M> {
    /// With other states than the default ones.
    pub fn with(make: fn() -> Fresh<M>) -> Self {
        Self(make)
    }

    pub(crate) fn redeem(entity: &mut EntityWorldMut<'_>) {
        if let Some(Self(make)) = entity.take()
            && !entity.is_despawned()
            && !entity.contains::<M>()
        {
            entity.insert(make());
        }
    }
}

impl<M: MachineComponent<States: Default>> Default for WillStart<M> {
    fn default() -> Self {
        Self(Fresh::default)
    }
}

impl<M: MachineComponent> Clone for WillStart<M> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

/// How many machines of this kind have come fresh.
#[derive(Resource)]
pub(crate) struct Births<M: MachineComponent>(u64, PhantomData<fn() -> M>);

impl<M: MachineComponent> Default for Births<M> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<M: MachineComponent> Clone for Births<M> {
    fn clone(&self) -> Self {
        Self(self.0, PhantomData)
    }
}

/// Gives a fresh machine dice of its own, unless the game has seeded it.
pub(crate) fn seed<M: MachineComponent>(world: &mut World, entity: Entity) {
    let unstarted = world.get_mut::<Unstarted<M>>(entity);
    if unstarted.is_none_or(|mut it| std::mem::replace(&mut it.is_seeded, true)) {
        return;
    }
    let number = world.resource::<Births<M>>().0;
    world.resource_mut::<Births<M>>().0 += 1;
    let seed = world.resource::<Ranking<M>>().identity(world, entity).unwrap_or(number);
    if let Some(mut machine) = world.get_mut::<M>(entity) {
        tools::seed_unseeded(&mut *machine, seed);
    }
}
