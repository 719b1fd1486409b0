//! What a context can learn: the kind of call, and the states of other machines.

use std::sync::Mutex;

use bevy::ecs::{query::QueryItem, system::SystemParamItem};
use bevy::prelude::*;
use multistate::state_machine;
use multistate_bevy::*;

state_machine! {
    #[derive(Component)]
    machine Domino(is_pushed: bool) {
        #[derive(Default)]
        states { Up: (), Down: () }
        default Up;
        on Flick { _ => Down }
        on tick { Up if *is_pushed => Down }
    }
}

#[derive(Component)]
struct Behind(Entity);

#[derive(Resource, Default)]
struct Calls(Mutex<Vec<CallKind>>);

struct Row;

impl MachineContext<Domino> for Row {
    type Components = Option<&'static Behind>;
    type Shared = (Res<'static, Calls>, Query<'static, 'static, &'static Current<Domino>>);

    fn lend(
        behind: QueryItem<Self::Components>,
        (calls, others): &SystemParamItem<Self::Shared>,
        call: impl Call<Domino>,
    ) {
        calls.0.lock().unwrap().push(call.kind());
        let neighbour = behind.and_then(|behind| others.get(behind.0).ok());
        call.run(&mut neighbour.is_some_and(|it| it.leaf() == DominoStateId::Down));
    }
}

#[derive(Component)]
struct Hidden;

/// `Hidden` becomes a disabling component after the plugin, as it does if a netcode plugin comes later.
fn app() -> App {
    let mut app = App::new();
    app.init_resource::<Calls>().add_plugins(MachinePlugin::<Domino, Row>::new());
    app.world_mut().register_disabling_component::<Hidden>();
    app
}

fn calls(world: &World) -> Vec<CallKind> {
    std::mem::take(&mut world.resource::<Calls>().0.lock().unwrap())
}

#[test]
fn a_guard_sees_its_neighbour_as_it_was_before_the_tick() {
    let mut app = app();
    let world = app.world_mut();
    let mut last =
        world.spawn(Fresh::<Domino>::default()).handle::<Domino>(DominoEvent::Flick).id();
    for _ in 0..4 {
        last = world.spawn((Fresh::<Domino>::default(), Behind(last))).id();
    }
    for fallen in 2..=5 {
        world.run_schedule(FixedUpdate);
        let mut all = world.query::<&Domino>();
        assert_eq!(
            all.iter(world).filter(|it| it.current() == DominoStateId::Down).count(),
            fallen
        );
    }
}

#[test]
fn a_disabled_machine_gets_every_kind_of_call_but_ticks() {
    use CallKind::{Event, Request, Start, Stop, Tick};
    for (is_hidden, expected) in
        [(false, &[Start, Tick, Event, Request, Stop][..]), (true, &[Start, Event, Request, Stop])]
    {
        let mut app = app();
        let world = app.world_mut();
        let domino = if is_hidden { world.spawn(Hidden) } else { world.spawn_empty() }
            .insert(Fresh::<Domino>::default())
            .id();
        world.run_schedule(FixedUpdate);
        world
            .entity_mut(domino)
            .handle::<Domino>(DominoEvent::Flick)
            .try_set::<Domino>(DominoTarget::Up);
        world.despawn(domino);
        assert_eq!(calls(world), expected);
    }
}

#[test]
fn a_running_machine_waits_while_a_resource_is_missing() {
    let mut app = app();
    let world = app.world_mut();
    world.spawn(Fresh::<Domino>::default());
    world.remove_resource::<Calls>();
    world.spawn(Fresh::<Domino>::default());
    world.run_schedule(FixedUpdate);
    world.init_resource::<Calls>();
    world.run_schedule(FixedUpdate);
    assert_eq!(calls(world), [CallKind::Start, CallKind::Tick, CallKind::Tick]);
}

#[test]
#[should_panic = "`Shared` reads `Domino`, which is being ticked meanwhile; query `&Current<Domino>`"]
fn a_query_of_the_machines_themselves_is_refused_with_the_mend() {
    struct Nosy;
    impl MachineContext<Domino> for Nosy {
        type Components = ();
        type Shared = Query<'static, 'static, &'static Domino>;
        fn lend((): (), _: &SystemParamItem<Self::Shared>, _: impl Call<Domino>) {}
    }
    App::new().add_plugins(MachinePlugin::<Domino, Nosy>::new()).finish();
}
