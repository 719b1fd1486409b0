//! The recorder that each machine has beside it.

use bevy_ecs::prelude::*;
use multistate::{Change, Drive};
use multistate_inspect::Recorder;

use super::Inspection;
use crate::MachineComponent;
use crate::driver::Order;
use crate::witness::{Moved, Witness};

#[derive(Resource)]
pub(crate) struct Recording<M: MachineComponent>(pub(crate) fn(Recorder<M>) -> Recorder<M>);

#[derive(Component)]
pub(crate) struct Recorded<M: MachineComponent>(Recorder<M>);

impl<M: MachineComponent> Recorded<M> {
    pub(crate) fn tick<C: ?Sized>(
        &mut self,
        machine: &mut M,
        step: u32,
        context: &mut C,
    ) -> Option<Moved<M>>
    where
        M: Drive<C>,
    {
        let change = self.0.tick_by(machine, step, context);
        self.moved(change)
    }

    pub(crate) fn obey<C: ?Sized>(
        &mut self,
        machine: &mut M,
        order: Order<M>,
        context: &mut C,
    ) -> Option<Moved<M>>
    where
        M: Drive<C>,
    {
        let recorder = &mut self.0;
        let change = match order {
            Order::Start | Order::OverdueStart => Some(recorder.start(machine, context)),
            Order::Event(event) => recorder.handle(machine, event.into(), context).change(),
            Order::Request(manner, target) => {
                recorder.__request(machine, manner, target, context).change()
            }
            Order::Stop => {
                recorder.stop(machine, context);
                None
            }
        };
        self.moved(change)
    }

    fn moved(&self, change: Option<Change<M>>) -> Option<Moved<M>> {
        let witness = Witness::default();
        for (is_its_own, previous) in self.0.__latest_changes() {
            witness.see_change(is_its_own, previous);
        }
        witness.moved(change)
    }
}

/// A machine that is replaced keeps its recorder, and so its lane of the timeline.
pub(crate) fn attach<M: MachineComponent>(world: &mut World, entity: Entity) {
    let (Some(inspection), Ok(found)) =
        (world.get_resource::<Inspection>(), world.get_entity(entity))
    else {
        return;
    };
    if !found.contains::<Recorded<M>>() {
        let name = found.get::<Name>().map_or(M::GRAPH.name(), Name::as_str);
        let recorder = inspection.inspector.recorder(format!("{name} {entity}"));
        let recorder = world.resource::<Recording<M>>().0(recorder);
        if recorder.__is_recording() {
            world.entity_mut(entity).insert(Recorded(recorder));
        }
    }
}

pub(crate) fn detach<M: MachineComponent>(remove: On<Remove, M>, mut commands: Commands) {
    commands.entity(remove.entity).try_remove::<Recorded<M>>();
}
