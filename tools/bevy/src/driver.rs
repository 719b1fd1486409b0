//! Calls one entity's machine, through its recorder if it has one.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use multistate::__tools::{self as tools, Manner};
use multistate::{Drive, Machine};

#[cfg(feature = "inspect")]
use crate::inspect::Recorded;
use crate::news::News;
use crate::witness::{Moved, Witness};
use crate::{CallKind, MachineComponent};

/// What can be asked of a machine between ticks.
pub(crate) enum Order<M: Machine> {
    Start,
    /// The same, for one that has had to wait.
    OverdueStart,
    Event(M::Event),
    Request(Manner, M::Target),
    Stop,
}

impl<M: Machine> Order<M> {
    pub(crate) fn kind(&self) -> CallKind {
        match self {
            Self::Start | Self::OverdueStart => CallKind::Start,
            Self::Event(_) => CallKind::Event,
            Self::Request(..) => CallKind::Request,
            Self::Stop => CallKind::Stop,
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Driver<M: MachineComponent> {
    entity: Entity,
    pub(crate) machine: &'static mut M,
    #[cfg(feature = "inspect")]
    recorded: Option<&'static mut Recorded<M>>,
}

impl<M: MachineComponent> DriverItem<'_, '_, M> {
    /// Makes a call, and gives `tell` what there is to tell of it.
    #[inline]
    pub(crate) fn report(
        &mut self,
        call: impl FnOnce(&mut Self) -> Option<Moved<M>>,
        tell: impl FnOnce(News<M>),
    ) {
        let was_done = tools::is_done(&*self.machine);
        let moved = call(self);
        let is_newly_done = tools::is_done(&*self.machine)
            && (!was_done || matches!(moved, Some(Moved::Itself(..))));
        if moved.is_some() || is_newly_done {
            std::hint::cold_path();
            tell(News::of(self.entity, moved, is_newly_done));
        }
    }

    #[inline]
    pub(crate) fn tick<C: ?Sized>(&mut self, step: u32, context: &mut C) -> Option<Moved<M>>
    where
        M: Drive<C>,
    {
        let machine = &mut *self.machine;
        #[cfg(feature = "inspect")]
        if let Some(recorded) = &mut self.recorded {
            return recorded.tick(machine, step, context);
        }
        tick(machine, step, context)
    }

    pub(crate) fn obey<C: ?Sized>(&mut self, order: Order<M>, context: &mut C) -> Option<Moved<M>>
    where
        M: Drive<C>,
    {
        let machine = &mut *self.machine;
        #[cfg(feature = "inspect")]
        if let Some(recorded) = &mut self.recorded {
            return recorded.obey(machine, order, context);
        }
        let witness = Witness::default();
        let listener = &|note| witness.hear(note);
        let change = match order {
            Order::Start | Order::OverdueStart => Some(tools::start(machine, context, listener)),
            Order::Event(event) => tools::handle(machine, event, context, listener).change(),
            Order::Request(manner, target) => {
                tools::request(machine, manner, target, context, listener).change()
            }
            Order::Stop => {
                tools::stop(machine, context, listener);
                None
            }
        };
        witness.moved(change)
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
