//! Events and requests from code that has no context.

use bevy_ecs::prelude::*;
use multistate::__tools::Manner;

use self::sealed::Recipient;
use crate::MachineComponent;
use crate::driver::Order;
use crate::news::Untold;
use crate::orders;

/// Calls an entity's machine from any system or observer. The plugin supplies the context.
///
/// Each method does what the machine's method of that name does, when the command is applied. One
/// for an entity that has been despawned by then is dropped.
///
/// # Panics
///
/// If the app has no [`MachinePlugin`](crate::MachinePlugin) for `M`.
///
/// ```
#[doc = include_str!("door.md")]
/// fn push_all(doors: Query<Entity, With<Door>>, mut commands: Commands) {
///     for door in &doors {
///         commands.entity(door).handle::<Door>(DoorEvent::Pushed);
///     }
/// }
/// ```
pub trait MachineCommands: Recipient {
    /// [`Drive::handle`](multistate::Drive::handle).
    fn handle<M: MachineComponent>(&mut self, event: M::Event) -> &mut Self {
        give(self, Order::<M>::Event(event))
    }

    /// [`Drive::try_set`](multistate::Drive::try_set).
    fn try_set<M: MachineComponent>(&mut self, target: impl Into<M::Target>) -> &mut Self {
        give(self, Order::<M>::Request(Manner::Set, target.into()))
    }

    /// [`Drive::try_reset`](multistate::Drive::try_reset).
    fn try_reset<M: MachineComponent>(&mut self, target: impl Into<M::Target>) -> &mut Self {
        give(self, Order::<M>::Request(Manner::Reset, target.into()))
    }

    /// [`Drive::try_cancel`](multistate::Drive::try_cancel).
    fn try_cancel<M: MachineComponent>(&mut self, target: impl Into<M::Target>) -> &mut Self {
        give(self, Order::<M>::Request(Manner::Cancel, target.into()))
    }

    /// [`Drive::force_set`](multistate::Drive::force_set).
    fn force_set<M: MachineComponent>(&mut self, target: impl Into<M::Target>) -> &mut Self {
        give(self, Order::<M>::Request(Manner::Force, target.into()))
    }
}

impl MachineCommands for EntityCommands<'_> {}

impl MachineCommands for EntityWorldMut<'_> {}

fn give<M: MachineComponent, R: Recipient + ?Sized>(recipient: &mut R, order: Order<M>) -> &mut R {
    recipient.__with_world(|world, entity| {
        let machine = M::GRAPH.name();
        assert!(
            world.contains_resource::<Untold<M>>(),
            "nothing drives `{machine}`: add a `MachinePlugin` for it to the app",
        );
        orders::give(world, entity, order);
    });
    recipient
}

mod sealed {
    use bevy_ecs::prelude::*;

    pub trait Recipient {
        fn __with_world(&mut self, act: impl FnOnce(&mut World, Entity) + Send + 'static);
    }

    impl Recipient for EntityCommands<'_> {
        fn __with_world(&mut self, act: impl FnOnce(&mut World, Entity) + Send + 'static) {
            self.queue_silenced(|mut entity: EntityWorldMut<'_>| entity.__with_world(act));
        }
    }

    impl Recipient for EntityWorldMut<'_> {
        fn __with_world(&mut self, act: impl FnOnce(&mut World, Entity) + Send + 'static) {
            let entity = self.id();
            if !self.is_despawned() {
                self.world_scope(|world| act(world, entity));
            }
        }
    }
}
