//! The plugin that puts every machine in `multistate-inspect`.

mod recorded;

use std::net::SocketAddr;

use bevy_app::{App, FixedLast, Plugin};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use multistate_inspect::{Inspector, Server};

pub(crate) use self::recorded::{Recorded, Recording, attach, detach};
use crate::MachineSystems;

/// Records the machines of every [`MachinePlugin`](crate::MachinePlugin), from when each is spawned.
///
/// ```
#[doc = include_str!("../door.md")]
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
#[doc = include_str!("../door.md")]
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
