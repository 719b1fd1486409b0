//! Puts the systems and observers of one kind of machine into an app.

use std::any::{TypeId, type_name};
use std::marker::PhantomData;
use std::sync::Arc;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy_ecs::system::{ParamBuilder, StaticSystemParam};
#[cfg(feature = "inspect")]
use multistate_inspect::Recorder;

use crate::fresh::Births;
use crate::marks::{self, Mark, Marks};
use crate::news::Untold;
use crate::orders::{self, Installer, Machines};
use crate::ranking::{Key, Ranking};
use crate::telling::{self, Queue, TakeResult};
use crate::tick::{self, LastTick};
use crate::{MachineComponent, MachineContext, Restoring, WillStart, lifecycle};

/// Drives every machine of the type `M`, with a context that `C` makes. Leave `C` out if `M` takes
/// no context.
///
/// It ticks them in parallel in `FixedUpdate`, in the set [`MachineSystems`]. Each call marks the
/// machine as changed. To find changes of state, filter on [`Current`](crate::Current).
///
/// ```
#[doc = include_str!("door.md")]
/// app.add_plugins(MachinePlugin::<Door>::new().mark::<Solid>(DoorStateId::Shut));
/// ```
pub struct MachinePlugin<M: MachineComponent, C: MachineContext<M> = ()> {
    schedule: InternedScheduleLabel,
    marks: Vec<Mark<M>>,
    key: Option<Key>,
    take_result: Option<TakeResult<M>>,
    rollback: Option<Rollback>,
    #[cfg(feature = "inspect")]
    recording: fn(Recorder<M>) -> Recorder<M>,
    context: PhantomData<fn() -> C>,
}

/// What a rollback library needs in the app, and its own order.
type Rollback = (fn(&mut App), Key);

impl<M: MachineComponent, C: MachineContext<M>> MachinePlugin<M, C> {
    /// Ticks in `FixedUpdate`, and keeps no markers.
    #[must_use]
    pub fn new() -> Self {
        Self {
            schedule: FixedUpdate.intern(),
            marks: Vec::new(),
            key: None,
            take_result: None,
            rollback: None,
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

    /// Makes these machines right under `bevy_ggrs`. They tick in its schedule and are rolled back, no hook
    /// runs for a restore, and changes are told in an order that all peers share.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// app.add_plugins(MachinePlugin::<Door>::new().with_ggrs());
    /// ```
    #[cfg(feature = "ggrs")]
    #[must_use]
    pub fn with_ggrs(self) -> Self
    where
        M: Clone,
    {
        let rollback = Some((crate::ggrs::build::<M> as _, crate::ggrs::key()));
        Self { rollback, ..self.in_schedule(bevy_ggrs::GgrsSchedule) }
    }

    /// Tells the changes of a tick in the order of this number, and not of entity indices, which differ
    /// between peers. It also seeds a machine that has no seed. Entities with no `K` come last.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// #[derive(Component)]
    /// struct NetId(u64);
    ///
    /// MachinePlugin::<Door>::new().ordered_by(|id: &NetId| id.0);
    /// ```
    #[must_use]
    pub fn ordered_by<K: Component>(self, key: impl Fn(&K) -> u64 + Send + Sync + 'static) -> Self {
        Self { key: Some(Arc::new(move |world, entity| world.get(entity).map(&key))), ..self }
    }

    /// Takes the result out of each machine that is done, and triggers it as a [`Done<M, R>`](crate::Done).
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use multistate_bevy::*;
    /// multistate::state_machine! {
    ///     #[derive(Component)]
    ///     machine Duel -> bool {
    ///         states { Fight: () }
    ///         default Fight;
    ///         on Won { _ => done(true) }
    ///     }
    /// }
    ///
    /// App::new()
    ///     .add_plugins(MachinePlugin::<Duel>::new().with_results())
    ///     .add_observer(|done: On<Done<Duel, bool>>| println!("has won: {}", done.result));
    /// ```
    #[must_use]
    pub fn with_results<R: Send + Sync + 'static>(self) -> Self
    where
        M: MachineComponent<__Result = R>,
    {
        Self { take_result: Some(telling::take_result::<M, R>), ..self }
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
        let set = kind
            .in_set(MachineSystems)
            .run_if(any_match_filter::<Or<(With<M>, With<WillStart<M>>)>>);
        app.configure_sets(self.schedule, earlier.into_iter().fold(set, |set, it| set.after(it)));

        let key = self.key.clone().or_else(|| Some(self.rollback.as_ref()?.1.clone()));
        app.init_resource::<Births<M>>()
            .init_resource::<LastTick<M>>()
            .init_resource::<Restoring>()
            .insert_resource(Installer::<M>(Some(add_observers::<M, C>), PhantomData))
            .insert_resource(Marks(self.marks.as_slice().into()))
            .insert_resource(Queue::new(self.take_result))
            .insert_resource(Ranking::<M>::new(key, self.key.is_some()))
            .insert_resource(Untold::<M>(Vec::new()))
            .add_observer(lifecycle::on_insert::<M>)
            .add_observer(lifecycle::on_insert_unstarted::<M>);
        if let Some((build, _)) = self.rollback {
            build(app);
        }
        let systems = (marks::catch_up::<M>, lifecycle::start_overdue::<M>, tick::tick_all::<M, C>);
        app.add_systems(self.schedule, systems.chain().in_set(kind));

        #[cfg(feature = "inspect")]
        app.insert_resource(crate::inspect::Recording(self.recording))
            .add_observer(crate::inspect::detach::<M>);
    }

    fn finish(&self, app: &mut App) {
        assert_shares_no_machine::<M, C>(app.world_mut());
    }
}

fn add_observers<M: MachineComponent, C: MachineContext<M> + 'static>(world: &mut World) {
    assert_shares_no_machine::<M, C>(world);
    let deliver = (Machines::<M, C>::even_disabled(), ParamBuilder).build_state(world);
    let on_discard =
        (Machines::<M, C>::even_disabled(), ParamBuilder, ParamBuilder).build_state(world);
    world.add_observer(deliver.build_system_with_input(orders::deliver::<M, C>));
    world.add_observer(on_discard.build_system_with_input(lifecycle::on_discard::<M, C>));
}

/// Bevy would panic too, but could not say what to do.
fn assert_shares_no_machine<M: MachineComponent, C: MachineContext<M>>(world: &mut World) {
    let shared = IntoSystem::into_system(|_: StaticSystemParam<C::Shared>| {}).initialize(world);
    let ticked = IntoSystem::into_system(|_: Query<&mut M>| {}).initialize(world);
    let name = M::GRAPH.name();
    assert!(
        shared.is_compatible(&ticked),
        "`Shared` reads `{name}`, which is being ticked meanwhile; query `&Current<{name}>` or a marker in its place",
    );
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
