//! Puts the systems and observers of one kind of machine into an app.

use std::any::{TypeId, type_name};
use std::marker::PhantomData;
use std::sync::Arc;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
#[cfg(feature = "inspect")]
use multistate_inspect::Recorder;

use crate::marks::{self, Mark, Marks};
use crate::news::Untold;
use crate::{MachineComponent, MachineContext, lifecycle, orders, tick};

/// Drives every machine of the type `M`, with a context that `C` makes. Leave `C` out if `M` takes
/// no context.
///
/// It ticks them in parallel in `FixedUpdate`, in the set [`MachineSystems`]. It marks a machine as
/// changed only when its state changes, or that of a machine inside it.
///
/// ```
#[doc = include_str!("door.md")]
/// app.add_plugins(MachinePlugin::<Door>::new().mark::<Solid>(DoorStateId::Shut));
/// ```
pub struct MachinePlugin<M: MachineComponent, C: MachineContext<M> = ()> {
    schedule: InternedScheduleLabel,
    marks: Vec<Mark<M>>,
    #[cfg(feature = "inspect")]
    recording: fn(Recorder<M>) -> Recorder<M>,
    context: PhantomData<fn() -> C>,
}

impl<M: MachineComponent, C: MachineContext<M>> MachinePlugin<M, C> {
    /// Ticks in `FixedUpdate`, and keeps no markers.
    #[must_use]
    pub fn new() -> Self {
        Self {
            schedule: FixedUpdate.intern(),
            marks: Vec::new(),
            #[cfg(feature = "inspect")]
            recording: |recorder| recorder,
            context: PhantomData,
        }
    }

    /// Ticks in another schedule, such as a rollback library's.
    #[must_use]
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), ..self }
    }

    /// Keeps a `Marker` on each entity whose machine is in this leaf, for `With<Marker>`. One marker
    /// may be named for several states.
    #[must_use]
    pub fn mark<Marker: Component + Default>(self, leaf: M::StateId) -> Self {
        self.mark_where::<Marker>(move |machine| machine.current() == leaf)
    }

    /// The same for a parent, a multi or an inner machine's state. The condition is asked when the
    /// state changes, so it should read nothing else.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// MachinePlugin::<Door>::new().mark_where::<Solid>(|door| door.current() != DoorStateId::Open);
    /// ```
    #[must_use]
    pub fn mark_where<Marker: Component + Default>(
        mut self,
        condition: impl Fn(&M) -> bool + Send + Sync + 'static,
    ) -> Self {
        Mark::add::<Marker>(&mut self.marks, Arc::new(condition));
        self
    }

    /// Says what more the [`InspectorPlugin`](crate::InspectorPlugin) records of these machines. To
    /// leave them out, return `Recorder::default()`.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// MachinePlugin::<Door>::new().recording(|recorder| recorder.with_values());
    /// ```
    #[cfg(feature = "inspect")]
    #[must_use]
    pub fn recording(self, recording: fn(Recorder<M>) -> Recorder<M>) -> Self {
        Self { recording, ..self }
    }
}

impl<M: MachineComponent, C: MachineContext<M>> Default for MachinePlugin<M, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: MachineComponent, C: MachineContext<M> + 'static> Plugin for MachinePlugin<M, C> {
    fn build(&self, app: &mut App) {
        let kind = Kind::of::<M>();
        let mut kinds = app.world_mut().get_resource_or_init::<Kinds>();
        assert!(!kinds.0.contains(&kind), "`{}` already has a `MachinePlugin`", M::GRAPH.name());
        let earlier = kinds.0.clone();
        kinds.0.push(kind);
        // Two kinds may write the same component, so their order must not be left to the executor.
        let set = kind.in_set(MachineSystems).run_if(any_with_component::<M>);
        app.configure_sets(self.schedule, earlier.into_iter().fold(set, |set, it| set.after(it)));

        app.init_resource::<Untold<M>>()
            .insert_resource(Marks(self.marks.as_slice().into()))
            .add_observer(lifecycle::on_insert::<M>)
            .add_observer(lifecycle::on_insert_unstarted::<M>)
            .add_observer(lifecycle::start_overdue::<M, C>)
            .add_observer(lifecycle::on_discard::<M, C>)
            .add_observer(orders::deliver::<M, C>);

        let has_marks = !self.marks.is_empty();
        let systems = (
            marks::catch_up::<M>.run_if(move || has_marks),
            lifecycle::find_overdue::<M>,
            tick::tick_all::<M, C>,
        );
        app.add_systems(self.schedule, systems.chain().in_set(kind));

        #[cfg(feature = "inspect")]
        app.insert_resource(crate::inspect::Recording(self.recording))
            .add_observer(crate::inspect::detach::<M>);
    }
}

/// The systems that tick machines. Kinds are ticked in the order in which their plugins were added.
///
/// A system before this set has its events handled ahead of the tick. One after it sees the tick's
/// changes and markers.
///
/// ```
#[doc = include_str!("door.md")]
/// # fn push_doors() {}
/// # fn animate() {}
/// app.add_systems(FixedUpdate, push_doors.before(MachineSystems::of::<Door>()));
/// app.add_systems(FixedUpdate, animate.after(MachineSystems));
/// ```
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MachineSystems;

impl MachineSystems {
    /// Those of one kind of machine.
    pub fn of<M: MachineComponent>() -> impl SystemSet + Copy {
        Kind::of::<M>()
    }
}

/// The name is for Bevy's messages about a schedule.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Kind(&'static str, TypeId);

impl Kind {
    fn of<M: 'static>() -> Self {
        Self(type_name::<M>(), TypeId::of::<M>())
    }
}

#[derive(Resource, Default)]
struct Kinds(Vec<Kind>);
