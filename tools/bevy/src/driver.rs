//! Calls one entity's machine, through its recorder if it has one, and marks it as changed only if
//! its state changed.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use multistate::__tools::{self as tools, Manner};
use multistate::{Drive, Machine};

use crate::MachineComponent;
#[cfg(feature = "inspect")]
use crate::inspect::Recorded;
use crate::witness::{Moved, Witness};

/// What can be asked of a machine between ticks.
pub(crate) enum Order<M: Machine> {
    Start,
    Event(M::Event),
    Request(Manner, M::Target),
    Stop,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Driver<M: MachineComponent> {
    pub(crate) entity: Entity,
    machine: &'static mut M,
    #[cfg(feature = "inspect")]
    recorded: Option<&'static mut Recorded<M>>,
}

impl<M: MachineComponent> DriverItem<'_, '_, M> {
    #[inline]
    pub(crate) fn tick<C: ?Sized>(&mut self, step: u32, context: &mut C) -> Option<Moved<M>>
    where
        M: Drive<C>,
    {
        let machine = self.machine.bypass_change_detection();
        #[cfg(feature = "inspect")]
        if let Some(recorded) = &mut self.recorded {
            return recorded.tick(machine, step, context).inspect(|_| self.machine.set_changed());
        }
        tick(machine, step, context).inspect(|_| self.machine.set_changed())
    }

    pub(crate) fn obey<C: ?Sized>(&mut self, order: Order<M>, context: &mut C) -> Option<Moved<M>>
    where
        M: Drive<C>,
    {
        let machine = self.machine.bypass_change_detection();
        #[cfg(feature = "inspect")]
        if let Some(recorded) = &mut self.recorded {
            return recorded.obey(machine, order, context).inspect(|_| self.machine.set_changed());
        }
        let witness = Witness::default();
        let listener = &|note| witness.hear(note);
        let change = match order {
            Order::Start => Some(tools::start(machine, context, listener)),
            Order::Event(event) => tools::handle(machine, event, context, listener).change(),
            Order::Request(manner, target) => {
                tools::request(machine, manner, target, context, listener).change()
            }
            Order::Stop => {
                tools::stop(machine, context, listener);
                None
            }
        };
        witness.moved(change).inspect(|_| self.machine.set_changed())
    }
}

/// Inlined, it would make the query's closure too large to inline in turn, and copying each entity's
/// components into that closure doubles the time of a step.
#[inline(never)]
fn tick<M: Drive<C>, C: ?Sized>(machine: &mut M, step: u32, context: &mut C) -> Option<Moved<M>> {
    if const { Witness::is_needed_by::<M>() } {
        let witness = Witness::default();
        let change = tools::tick_inlined(machine, step, context, |note| witness.hear(note));
        witness.moved(change)
    } else {
        machine.tick_by(step, context).map(|change| Moved::Itself(change, Vec::new()))
    }
}
