//! Calls one entity's machine, through its recorder if it has one, and marks it as changed only if
//! its state changed.

use std::cell::Cell;

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use multistate::__tools::{self as tools, Manner, Note};
use multistate::{Change, Drive, Machine};

use crate::MachineComponent;
#[cfg(feature = "inspect")]
use crate::inspect::Recorded;

/// What can be asked of a machine between ticks.
pub(crate) enum Order<M: Machine> {
    Start,
    Event(M::Event),
    Request(Manner, M::Target),
    Stop,
}

/// Whose state a call changed.
pub(crate) enum Moved<M: Machine> {
    Itself(Change<M>),
    /// Only that of an inner machine.
    Inside,
}

impl<M: Machine> Moved<M> {
    #[inline]
    pub(crate) fn of(change: Option<Change<M>>, has_any_changed: bool) -> Option<Self> {
        change.map(Self::Itself).or(has_any_changed.then_some(Self::Inside))
    }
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
        let moved = if const { has_inner_machines::<M>() } {
            let (change, has_any_changed) = tools::tick_noting_changes(machine, step, context);
            Moved::of(change, has_any_changed)
        } else {
            machine.tick_by(step, context).map(Moved::Itself)
        };
        moved.inspect(|_| self.machine.set_changed())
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
        let moved = listen(|listener| match order {
            Order::Start => Some(tools::start(machine, context, listener)),
            Order::Event(event) => tools::handle(machine, event, context, listener).change(),
            Order::Request(manner, target) => {
                tools::request(machine, manner, target, context, listener).change()
            }
            Order::Stop => {
                tools::stop(machine, context, listener);
                None
            }
        });
        moved.inspect(|_| self.machine.set_changed())
    }
}

/// A call returns only the outer machine's change, but its notes also tell of the inner ones'.
fn listen<M: Machine>(call: impl FnOnce(&dyn Fn(Note)) -> Option<Change<M>>) -> Option<Moved<M>> {
    let has_any_changed = Cell::new(false);
    let change = call(&|note| {
        if let Note::Changed { .. } = note {
            has_any_changed.set(true);
        }
    });
    Moved::of(change, has_any_changed.get())
}

const fn has_inner_machines<M: Machine>() -> bool {
    let mut states = M::GRAPH.states();
    while let [state, rest @ ..] = states {
        if !state.machines().is_empty() {
            return true;
        }
        states = rest;
    }
    false
}
