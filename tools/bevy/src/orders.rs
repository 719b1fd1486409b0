//! Starts, events, requests and stops, which reach one machine between ticks.

use std::any::type_name;
use std::marker::PhantomData;

use bevy_ecs::entity_disabling::DefaultQueryFilters;
use bevy_ecs::prelude::*;
use bevy_ecs::query::FilteredAccess;
use bevy_ecs::system::{ParamBuilder, QueryParamBuilder, StaticSystemParam, SystemParam};
use multistate::Drive;

use crate::context::sealed::Sealed;
use crate::driver::{Driver, DriverItem, Order};
use crate::news::{News, Newsdesk};
use crate::{Call, CallKind, MachineComponent, MachineContext, Unstarted, WillStart, fresh};

/// Takes an order from code that knows the machine to the observer that also knows its context.
#[derive(Event)]
pub(crate) struct Ordered<M: MachineComponent> {
    entity: Entity,
    /// An observer only borrows its event, so it takes the order out.
    order: Option<Order<M>>,
}

/// Adds the observers that need the context. That waits for the first machine, since a query knows only
/// the disabling components that were there when it was made, and a later plugin may bring one.
#[derive(Resource)]
pub(crate) struct Installer<M: MachineComponent>(
    pub(crate) Option<fn(&mut World)>,
    pub(crate) PhantomData<fn() -> M>,
);

pub(crate) fn install<M: MachineComponent>(world: &mut World) {
    if let Some(add_observers) = world.resource_mut::<Installer<M>>().0.take() {
        add_observers(world);
    }
}

pub(crate) fn give<M: MachineComponent>(world: &mut World, entity: Entity, order: Order<M>) {
    install::<M>(world);
    if let Ok(mut entity) = world.get_entity_mut(entity) {
        WillStart::<M>::redeem(&mut entity);
    }
    fresh::seed::<M>(world, entity);
    world.trigger(Ordered { entity, order: Some(order) });
    world.flush();
}

pub(crate) fn deliver<M: MachineComponent, C: MachineContext<M> + 'static>(
    mut ordered: On<Ordered<M>>,
    mut machines: Machines<M, C>,
    mut has_warned: Local<bool>,
) {
    let (entity, Some(order)) = (ordered.entity, ordered.order.take()) else { return };
    // Another observer of the spawn may send an event before the plugin's own has had its turn.
    let is_running = machines.start_if_unstarted(entity);
    match order {
        Order::OverdueStart if is_running == Err(Idle::Incomplete) && !*has_warned => {
            *has_warned = true;
            log::warn!("{entity} waits to start: {}", needs::<M, C>());
        }
        Order::Start | Order::OverdueStart => {}
        order => {
            if is_running.and_then(|()| machines.call(entity, order)) == Err(Idle::Incomplete) {
                log::warn!("an event or request for {entity} is dropped: {}", needs::<M, C>());
            }
        }
    }
}

fn needs<M: MachineComponent, C: MachineContext<M>>() -> String {
    let (components, shared) = (type_name::<C::Components>(), type_name::<C::Shared>());
    format!("it needs a `{}`, the components `{components}`, and `{shared}`", M::GRAPH.name())
}

/// Why a machine was not called.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Idle {
    /// The machine, or a part of its context, is missing.
    Incomplete,
    /// `lend` chose not to.
    Skipped,
}

type Callable<M, C> = (Driver<M>, Has<Unstarted<M>>, Option<<C as MachineContext<M>>::Components>);

#[derive(SystemParam)]
#[system_param(builder)]
pub(crate) struct Machines<'w, 's, M: MachineComponent, C: MachineContext<M> + 'static> {
    callable: Query<'w, 's, Callable<M, C>>,
    shared: Option<StaticSystemParam<'w, 's, <C as MachineContext<M>>::Shared>>,
    pub(crate) desk: Newsdesk<'w, 's, M>,
}

impl<M: MachineComponent, C: MachineContext<M> + 'static> Machines<'_, '_, M, C> {
    /// A despawn or an event must reach a disabled entity too, whichever component disables it.
    pub(crate) fn even_disabled() -> impl SystemParamBuilder<Machines<'static, 'static, M, C>> {
        let callable = QueryParamBuilder::new(|query: &mut QueryBuilder<Callable<M, C>>| {
            let mut access = FilteredAccess::default();
            for id in query.world().resource::<DefaultQueryFilters>().disabling_ids() {
                access.access_mut().add_archetypal(id);
            }
            query.extend_access(access);
        });
        MachinesBuilder { callable, shared: ParamBuilder, desk: ParamBuilder }
    }

    pub(crate) fn running_in(&mut self, entity: Entity) -> Option<M::StateId> {
        let (driver, is_unstarted, _) = self.callable.get_mut(entity).ok()?;
        (!is_unstarted).then(|| driver.machine.current())
    }

    fn start_if_unstarted(&mut self, entity: Entity) -> Result<(), Idle> {
        if self.callable.get_mut(entity).is_ok_and(|(_, is_unstarted, _)| is_unstarted) {
            let news = self.call_quietly(entity, Order::Start)?;
            // Before the news, so that no observer finds it unstarted.
            self.desk.commands.entity(entity).try_remove::<Unstarted<M>>();
            self.desk.post_all(news);
        }
        Ok(())
    }

    fn call(&mut self, entity: Entity, order: Order<M>) -> Result<(), Idle> {
        let news = self.call_quietly(entity, order)?;
        self.desk.post_all(news);
        Ok(())
    }

    pub(crate) fn call_quietly(
        &mut self,
        entity: Entity,
        order: Order<M>,
    ) -> Result<Option<News<M>>, Idle> {
        let (driver, _, components) = self.callable.get_mut(entity).or(Err(Idle::Incomplete))?;
        let (components, shared) =
            components.zip(self.shared.as_deref()).ok_or(Idle::Incomplete)?;
        let mut result = Err(Idle::Skipped);
        C::lend(components, shared, Obey { driver, order, result: &mut result });
        result
    }
}

struct Obey<'a, 'w, 's, M: MachineComponent> {
    driver: DriverItem<'w, 's, M>,
    order: Order<M>,
    result: &'a mut Result<Option<News<M>>, Idle>,
}

impl<M: MachineComponent> Sealed for Obey<'_, '_, '_, M> {}

impl<M: MachineComponent> Call<M> for Obey<'_, '_, '_, M> {
    fn kind(&self) -> CallKind {
        self.order.kind()
    }

    fn run_by<C: ?Sized>(mut self, _: u32, context: &mut C)
    where
        M: Drive<C>,
    {
        *self.result = Ok(None);
        self.driver.report(
            |driver| driver.obey(self.order, context),
            |news| *self.result = Ok(Some(news)),
        );
    }
}
