//! Contexts of other shapes, and contexts that are missing.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use bevy::ecs::query::{QueryData, QueryItem};
use bevy::ecs::system::{SystemParam, SystemParamItem};
use bevy::prelude::*;
use multistate::state_machine;
use multistate_bevy::{Call, Fresh, MachineCommands, MachineContext, MachinePlugin};

use crate::logs;
use crate::sentry::{Door, DoorEvent, DoorStateId, Script, bare_app};

#[derive(Component, Default)]
struct Fuel(u32);

#[derive(Component)]
struct Frozen;

#[derive(Component)]
struct Pump(u32);

#[derive(Component)]
struct Exhaust;

#[derive(QueryData)]
#[query_data(mutable)]
struct Parts {
    fuel: &'static mut Fuel,
    is_frozen: Has<Frozen>,
}

#[derive(SystemParam)]
struct Garage<'w, 's> {
    time: Res<'w, Time>,
    pumps: Query<'w, 's, &'static Pump>,
    commands: ParallelCommands<'w, 's>,
}

struct Ctx<'a, 'w, 's> {
    fuel: Mut<'a, Fuel>,
    garage: &'a Garage<'w, 's>,
}

macro_rules! engine {
    ($name:ident) => {
        state_machine! {
            #[derive(Component)]
            machine $name(ctx: Ctx<'_, '_, '_>) {
                #[derive(Default)]
                states { Running: () }
                timed;
                default Running;
                on Revved { _ => { ctx.garage.commands.command_scope(|mut it| _ = it.spawn(Exhaust)) } }
                on tick { _ => { ctx.fuel.0 += ctx.garage.pumps.iter().map(|pump| pump.0).sum::<u32>() } }
            }
        }
    };
}

engine!(Engine);
engine!(Wreck);

/// One context for any machine that takes it. Time is in milliseconds.
impl<M: for<'a, 'w, 's> multistate::Drive<Ctx<'a, 'w, 's>>> MachineContext<M> for Ctx<'_, '_, '_> {
    type Components = Parts;
    type Shared = Garage<'static, 'static>;

    fn lend(parts: QueryItem<Parts>, garage: &SystemParamItem<Self::Shared>, call: impl Call<M>) {
        if !parts.is_frozen {
            let step = garage.time.delta().subsec_millis();
            call.run_by(step, &mut Ctx { fuel: parts.fuel, garage });
        }
    }
}

fn garage() -> (App, Entity) {
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Engine, Ctx>::new());
    let engine = app.world_mut().spawn((Fresh::<Engine>::default(), Fuel(0))).id();
    (app, engine)
}

#[test]
fn a_machine_with_no_context_needs_only_the_plugin() {
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Door>::new());
    let door =
        app.world_mut().spawn(Fresh::<Door>::default()).handle::<Door>(DoorEvent::Pushed).id();
    let states = [(); 3].map(|()| {
        app.steps(1);
        app.world().get::<Door>(door).unwrap().current()
    });
    assert_eq!(states, [DoorStateId::Open, DoorStateId::Open, DoorStateId::Shut]);
}

#[test]
fn a_state_can_read_other_entities_and_give_commands() {
    let (mut app, engine) = garage();
    app.world_mut().spawn_batch([Pump(2), Pump(3)]);
    app.steps(2);
    assert_eq!(app.world().get::<Fuel>(engine).unwrap().0, 10);
    app.world_mut().entity_mut(engine).handle::<Engine>(EngineEvent::Revved);
    assert_eq!(app.world_mut().query::<&Exhaust>().iter(app.world()).count(), 1);
}

#[test]
fn the_context_chooses_the_step_and_may_skip_a_tick() {
    let (mut app, engine) = garage();
    app.steps(2);
    app.world_mut().entity_mut(engine).insert(Frozen);
    app.steps(5);
    assert_eq!(app.world().get::<Engine>(engine).unwrap().elapsed(), 40);
}

#[test]
fn a_missing_context_is_named_in_a_warning() {
    logs::listen();
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Wreck, Ctx>::new());
    let wreck = app.world_mut().spawn(Fresh::<Wreck>::default()).id();
    app.steps(3);
    app.world_mut().entity_mut(wreck).handle::<Wreck>(WreckEvent::Revved);

    let [waits, dropped] = &logs::with("`Wreck`")[..] else { panic!("{:?}", logs::with("")) };
    assert!(waits.starts_with(&format!("WARN: {wreck} waits to start")), "{waits}");
    assert!(dropped.contains(&format!("for {wreck} is dropped")), "{dropped}");
    assert!(waits.contains("Parts") && dropped.contains("Parts"));
}

/// The first thread to tick waits here for a second one.
#[derive(Resource, Default)]
struct Meeting(Mutex<HashSet<ThreadId>>, Condvar);

impl MachineContext<Door> for Meeting {
    type Components = ();
    type Shared = Res<'static, Self>;

    fn lend((): (), meeting: &Res<Self>, call: impl Call<Door>) {
        let mut threads = meeting.0.lock().unwrap();
        if threads.insert(thread::current().id()) {
            meeting.1.notify_all();
            drop(meeting.1.wait_timeout_while(threads, Duration::from_secs(30), |it| it.len() < 2));
        }
        call.run(&mut ());
    }
}

#[test]
fn machines_tick_on_several_threads_at_once() {
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Door, Meeting>::new()).init_resource::<Meeting>();
    app.world_mut().spawn_batch((0..1000).map(|_| Door::new(default())));
    app.steps(1);
    assert!(app.world().resource::<Meeting>().0.lock().unwrap().len() > 1);
}

#[test]
#[should_panic = "`Door` already has a `MachinePlugin`"]
fn two_plugins_for_one_machine_are_refused() {
    bare_app().add_plugins((MachinePlugin::<Door>::new(), MachinePlugin::<Door, Meeting>::new()));
}
