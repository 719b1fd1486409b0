//! Gives every machine a recorder of `multistate-inspect`.

use std::net::SocketAddr;

use bevy_app::{App, FixedLast, Plugin};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use multistate_inspect::{Inspector, Recorder, Server};

use crate::{MachineComponent, MachineSystems};

/// Records the machines of every [`MachinePlugin`](crate::MachinePlugin), from when each is spawned.
///
/// ```
#[doc = include_str!("door.md")]
/// app.add_plugins(InspectorPlugin::serve(0)); // any free port; it prints the page's address
/// ```
#[derive(Debug)]
pub struct InspectorPlugin {
    inspector: Inspector,
    port: Option<u16>,
    schedule: InternedScheduleLabel,
}

impl InspectorPlugin {
    /// Serves the live page on this port of `127.0.0.1`. If the port is taken, it logs an error and
    /// only records.
    #[must_use]
    pub fn serve(port: u16) -> Self {
        Self { port: Some(port), ..Self::new(Inspector::new()) }
    }

    /// Records into an inspector of your own, and serves nothing.
    #[must_use]
    pub fn new(inspector: Inspector) -> Self {
        Self { inspector, port: None, schedule: FixedLast.intern() }
    }

    /// Ends each frame of the timeline in this schedule, after its machines, and not in `FixedLast`.
    #[must_use]
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), ..self }
    }
}

impl Plugin for InspectorPlugin {
    fn build(&self, app: &mut App) {
        let server = self.port.and_then(|port| {
            self.inspector.serve(port).inspect_err(|error| log::error!("{error}")).ok()
        });
        let end_frame = |inspection: Res<Inspection>| inspection.inspector.next_frame();
        app.insert_resource(Inspection { inspector: self.inspector.clone(), server })
            .add_systems(self.schedule, end_frame.after(MachineSystems));
    }
}

/// The resource of the [`InspectorPlugin`].
///
/// ```
#[doc = include_str!("door.md")]
/// fn save_recording(inspection: Res<Inspection>) -> Result {
///     Ok(inspection.inspector().save("fight.html")?)
/// }
/// ```
#[derive(Resource, Debug)]
pub struct Inspection {
    inspector: Inspector,
    server: Option<Server>,
}

impl Inspection {
    /// The recording.
    pub fn inspector(&self) -> &Inspector {
        &self.inspector
    }

    /// Where the live page is served, if it is.
    pub fn address(&self) -> Option<SocketAddr> {
        self.server.as_ref().map(Server::address)
    }
}

#[derive(Resource)]
pub(crate) struct Recording<M: MachineComponent>(pub(crate) fn(Recorder<M>) -> Recorder<M>);

#[derive(Component)]
pub(crate) struct Recorded<M: MachineComponent>(pub(crate) Recorder<M>);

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
        world.entity_mut(entity).insert(Recorded(recorder));
    }
}

pub(crate) fn detach<M: MachineComponent>(remove: On<Remove, M>, mut commands: Commands) {
    commands.entity(remove.entity).try_remove::<Recorded<M>>();
}
