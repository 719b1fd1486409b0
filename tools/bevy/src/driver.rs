//! Calls one entity's machine, through its recorder if it has one, and marks it as changed only if
//! its state changed.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
#[cfg(feature = "inspect")]
use multistate::__tools::Same;
use multistate::__tools::{self as tools, Manner};
use multistate::{Change, Drive, Machine};

use crate::MachineComponent;
#[cfg(feature = "inspect")]
use crate::inspect::Recorded;

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Driver<M: MachineComponent> {
    pub(crate) entity: Entity,
    pub(crate) machine: &'static mut M,
    #[cfg(feature = "inspect")]
    recorded: Option<&'static mut Recorded<M>>,
}

/// What can be asked of a machine between ticks.
pub(crate) enum Order<M: Machine> {
    Start,
    Event(M::Event),
    Request(Manner, M::Target),
    Stop,
}

/// Room for the leaves of a machine and those inside it, kept from one call to the next.
pub(crate) type Leaves = Vec<&'static str>;

impl<M: MachineComponent> DriverItem<'_, '_, M> {
    #[inline]
    pub(crate) fn tick<C: ?Sized>(&mut self, step: u32, context: &mut C) -> Option<Change<M>>
    where
        M: Drive<C>,
    {
        let machine = self.machine.bypass_change_detection();
        #[cfg(feature = "inspect")]
        if let Some(recorded) = &mut self.recorded {
            return recorded.0.tick_by(machine, step, context);
        }
        machine.tick_by(step, context)
    }

    pub(crate) fn obey<C: ?Sized>(&mut self, order: Order<M>, context: &mut C) -> Option<Change<M>>
    where
        M: Drive<C>,
    {
        let machine = self.machine.bypass_change_detection();
        #[cfg(feature = "inspect")]
        if let Some(recorded) = &mut self.recorded {
            let recorder = &mut recorded.0;
            return match order {
                Order::Start => Some(recorder.start(machine, context)),
                Order::Event(event) => recorder.handle(machine, event.same(), context).change(),
                Order::Request(manner, target) => {
                    recorder.__request(machine, manner, target, context).change()
                }
                Order::Stop => {
                    recorder.__stop(machine, context);
                    None
                }
            };
        }
        match order {
            Order::Start => Some(multistate::start(machine, context)),
            Order::Event(event) => machine.handle(event, context).change(),
            Order::Request(manner, target) => {
                tools::request(machine, manner, target, context, &|_| ()).change()
            }
            Order::Stop => {
                tools::stop(machine, context, &|_| ());
                None
            }
        }
    }

    /// Makes a call, and says whether it changed the state of the machine or of one inside it.
    #[inline]
    pub(crate) fn detect_change(
        &mut self,
        before: &mut Leaves,
        call: impl FnOnce(&mut Self) -> Option<Change<M>>,
    ) -> Option<Moved<M>> {
        if const { has_inner_machines::<M>() } {
            before.clear();
            tools::survey(&*self.machine, &mut |survey| before.push(survey.current));
        }
        let moved = match call(self) {
            Some(change) => Moved::Itself(change),
            None if const { has_inner_machines::<M>() } && !self.stands_in(before) => Moved::Inside,
            None => return None,
        };
        self.machine.set_changed();
        Some(moved)
    }

    fn stands_in(&self, leaves: &Leaves) -> bool {
        let (mut leaves, mut is_same) = (leaves.iter(), true);
        tools::survey(&*self.machine, &mut |it| is_same &= leaves.next() == Some(&it.current));
        is_same
    }
}

pub(crate) enum Moved<M: Machine> {
    Itself(Change<M>),
    Inside,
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
