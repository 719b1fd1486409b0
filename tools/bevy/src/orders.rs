//! Starts, events, requests and stops, which reach one machine between ticks.

use std::any::type_name;

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam};
use multistate::Drive;

use crate::context::sealed::Sealed;
use crate::driver::{Driver, DriverItem, Order};
use crate::news::{News, Newsdesk};
use crate::witness::Moved;
use crate::{Call, MachineComponent, MachineContext, Unstarted};

/// Takes an order from code that knows the machine to the observer that also knows its context.
#[derive(Event)]
pub(crate) struct Ordered<M: MachineComponent> {
    entity: Entity,
    /// An observer only borrows its event, so it takes the order out.
    order: Option<Order<M>>,
}

impl<M: MachineComponent> Ordered<M> {
    pub(crate) fn new(entity: Entity, order: Order<M>) -> Self {
        Self { entity, order: Some(order) }
    }
}

pub(crate) fn deliver<M: MachineComponent, C: MachineContext<M> + 'static>(
    mut ordered: On<Ordered<M>>,
    mut machines: Machines<M, C>,
) {
    let (entity, Some(order)) = (ordered.entity, ordered.order.take()) else { return };
    // Another observer of the spawn may send an event before the plugin's own has had its turn.
    let is_running = machines.start_if_unstarted(entity);
    if matches!(order, Order::Start) {
        return;
    }
    if is_running.and_then(|()| machines.call(entity, order)) == Err(Idle::Incomplete) {
        let machine = M::GRAPH.name();
        log::warn!("an event or request for {entity} is dropped: {}", needs::<M, C>(machine));
    }
}

pub(crate) fn needs<M, C: MachineContext<M>>(machine: &str) -> String {
    let (components, shared) = (type_name::<C::Components>(), type_name::<C::Shared>());
    format!("it needs a `{machine}`, the components `{components}`, and `{shared}`")
}

/// Why a machine was not called.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Idle {
    /// The machine, or a part of its context, is missing.
    Incomplete,
    /// `lend` chose not to.
    Skipped,
}

type Callable<M, C> = (Driver<M>, <C as MachineContext<M>>::Components);

#[derive(SystemParam)]
pub(crate) struct Machines<'w, 's, M: MachineComponent, C: MachineContext<M> + 'static> {
    callable: Query<'w, 's, Callable<M, C>, Allow<Disabled>>,
    unstarted: Query<'w, 's, (), (With<Unstarted<M>>, Allow<Disabled>)>,
    shared: Option<StaticSystemParam<'w, 's, <C as MachineContext<M>>::Shared>>,
    pub(crate) desk: Newsdesk<'w, 's, M>,
}

impl<M: MachineComponent, C: MachineContext<M> + 'static> Machines<'_, '_, M, C> {
    pub(crate) fn start_if_unstarted(&mut self, entity: Entity) -> Result<(), Idle> {
        if self.unstarted.contains(entity) {
            let moved = self.call_quietly(entity, Order::Start)?;
            // Before the news, so that no observer finds it unstarted.
            self.desk.commands.entity(entity).try_remove::<Unstarted<M>>();
            self.post(entity, moved);
        }
        Ok(())
    }

    pub(crate) fn call(&mut self, entity: Entity, order: Order<M>) -> Result<(), Idle> {
        let moved = self.call_quietly(entity, order)?;
        self.post(entity, moved);
        Ok(())
    }

    pub(crate) fn call_quietly(
        &mut self,
        entity: Entity,
        order: Order<M>,
    ) -> Result<Option<Moved<M>>, Idle> {
        let (driver, components) = self.callable.get_mut(entity).or(Err(Idle::Incomplete))?;
        let shared = self.shared.as_deref().ok_or(Idle::Incomplete)?;
        let mut result = Err(Idle::Skipped);
        let call = Obey { driver, order, result: &mut result };
        C::lend(components, shared, call);
        result
    }

    fn post(&mut self, entity: Entity, moved: Option<Moved<M>>) {
        if let Some(moved) = moved {
            self.desk.post(News::of(entity, moved));
        }
    }
}

struct Obey<'a, 'w, 's, M: MachineComponent> {
    driver: DriverItem<'w, 's, M>,
    order: Order<M>,
    result: &'a mut Result<Option<Moved<M>>, Idle>,
}

impl<M: MachineComponent> Sealed for Obey<'_, '_, '_, M> {}

impl<M: MachineComponent> Call<M> for Obey<'_, '_, '_, M> {
    fn run_by<C: ?Sized>(mut self, _: u32, context: &mut C)
    where
        M: Drive<C>,
    {
        *self.result = Ok(self.driver.obey(self.order, context));
    }
}
