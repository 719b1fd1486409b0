//! What observers hear.

use std::marker::PhantomData;

use bevy_ecs::prelude::*;

use crate::MachineComponent;

/// Triggered on an entity once its machine `M` has entered or re-entered a leaf.
///
/// ```
#[doc = include_str!("door.md")]
/// app.add_observer(|entered: On<Entered<Door>>| {
///     println!("{} is {}", entered.entity, entered.state);
/// });
/// ```
#[derive(EntityEvent, Debug)]
#[non_exhaustive]
pub struct Entered<M: MachineComponent> {
    /// The machine's entity.
    pub entity: Entity,
    /// The leaf that was entered.
    pub state: M::StateId,
    /// The leaf that was left for it. `None` when the machine starts.
    pub previous: Option<M::StateId>,
}

impl<M: MachineComponent> Entered<M> {
    /// Whether the change came into a parent or multi from outside it. Pass its method, such as
    /// `GuardStateId::in_awake`.
    pub fn is_into(&self, group: impl Fn(M::StateId) -> bool) -> bool {
        group(self.state) && !self.previous.is_some_and(group)
    }
}

/// Triggered on an entity once its machine `M` has left a leaf, before the [`Entered`] of that change.
///
/// After a despawn it is still triggered, but the entity's components are gone.
///
/// ```
#[doc = include_str!("door.md")]
/// app.add_observer(|exited: On<Exited<Door>>| {
///     if exited.next.is_none() {
///         println!("{} was last {}", exited.entity, exited.state);
///     }
/// });
/// ```
#[derive(EntityEvent, Debug)]
#[non_exhaustive]
pub struct Exited<M: MachineComponent> {
    /// The machine's entity.
    pub entity: Entity,
    /// The leaf that was left.
    pub state: M::StateId,
    /// The leaf that it was left for. `None` when the machine stops.
    pub next: Option<M::StateId>,
}

impl<M: MachineComponent> Exited<M> {
    /// Whether the change left a parent or multi. Pass its method, such as `GuardStateId::in_awake`.
    pub fn is_out_of(&self, group: impl Fn(M::StateId) -> bool) -> bool {
        group(self.state) && !self.next.is_some_and(group)
    }
}

/// Triggered on an entity once its machine `M` is `done`, after the changes of that call.
///
/// With [`MachinePlugin::with_results`](crate::MachinePlugin::with_results), a `Done<M, R>` follows it.
///
/// ```
#[doc = include_str!("door.md")]
/// app.add_observer(|done: On<Done<Door>>, mut commands: Commands| commands.entity(done.entity).despawn());
/// ```
#[derive(EntityEvent, Debug)]
#[non_exhaustive]
pub struct Done<M: MachineComponent, R: Send + Sync + 'static = ()> {
    /// The machine's entity.
    pub entity: Entity,
    /// What it gave to `done(..)`.
    pub result: R,
    pub(crate) machine: PhantomData<fn() -> M>,
}
