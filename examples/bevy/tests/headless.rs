//! The guards in a real Bevy app, with no window and no real clock.

use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use multistate_bevy::{Entered, MachineCommands};
use multistate_bevy_example::{
    Chasing, Ctx, Guard, GuardEvent, GuardStateId, Position, Stamina, scene,
};

const TICKS: u32 = 200;
const FAR_FROM_THE_INTRUDER: Vec2 = Vec2::splat(-500.0);

type Entry = (Entity, GuardStateId);

/// The entries that an observer has heard of.
#[derive(Resource, Default)]
struct Heard(Vec<Entry>);

fn listen(app: &mut App) {
    app.init_resource::<Heard>().add_observer(
        |it: On<Entered<Guard>>, mut heard: ResMut<Heard>| {
            heard.0.push((it.entity, it.state));
        },
    );
}

fn tick_app(app: &mut App) -> Vec<Entry> {
    app.update();
    std::mem::take(&mut app.world_mut().resource_mut::<Heard>().0)
}

/// The same tick with no plugin and no threads. `guards` pairs the app's entities with the twin's.
fn tick_plainly(tick: u32, twin: &mut World, guards: &[(Entity, Entity)]) -> Vec<Entry> {
    let intruder = scene::intruder_at(tick);
    let mut time = Time::default();
    time.advance_by(scene::TICK);

    let mut query = twin.query::<(&mut Guard, &mut Position, &mut Stamina)>();
    let (mut by_events, mut by_ticks) = (Vec::new(), Vec::new());
    for &(guard, in_twin) in guards {
        let (mut machine, position, stamina) = query.get_mut(twin, in_twin).unwrap();
        let entry = |change: multistate::Change<Guard>| (guard, change.next());
        let mut ctx = Ctx { position, stamina, intruder: &intruder, time: &time };
        if let Some(event) = scene::event_at(tick, *ctx.position) {
            by_events.extend(machine.handle(event, &mut ctx).change().map(entry));
        }
        by_ticks.extend(machine.tick(&mut ctx).map(entry));
    }
    [by_events, by_ticks].concat()
}

#[test]
fn ten_thousand_guards_in_parallel_match_a_plain_loop() {
    type Components = (&'static Guard, &'static Position, &'static Stamina);
    let (mut app, mut twin) = (scene::headless_app(), World::new());
    let entities = scene::spawn_guards(&mut app);
    let copy = |guard: Entity| {
        let (machine, &position, &stamina) = app.world().entity(guard).components::<Components>();
        (guard, twin.spawn((machine.clone(), position, stamina)).id())
    };
    let guards: Vec<_> = entities.into_iter().map(copy).collect();
    listen(&mut app);
    assert_eq!(guards.len(), 10_000);
    assert!(ComputeTaskPool::get().thread_num() > 1);

    let mut entered = Vec::new();
    for tick in 0..TICKS {
        let (mut heard, mut plain) = (tick_app(&mut app), tick_plainly(tick, &mut twin, &guards));
        // The script sends its events in the order of Bevy's tables, which the markers stir.
        for entries in [&mut heard, &mut plain] {
            let stuns = entries.iter().take_while(|it| it.1 == GuardStateId::Stunned).count();
            entries[..stuns].sort();
        }
        assert!(heard == plain, "the entries differ in tick {tick}");
        entered.extend(heard.iter().map(|&(_, state)| state));
    }

    for state in GuardStateId::ALL.iter() {
        let entries = entered.iter().filter(|&next| next == state).count();
        assert!(entries > 100, "{state} was entered only {entries} times");
    }
    for (guard, in_twin) in guards {
        let (in_app, plain) = (app.world().entity(guard), twin.entity(in_twin));
        let plain = plain.components::<Components>();
        assert_eq!(in_app.components::<Components>(), plain);
        assert_eq!(in_app.contains::<Chasing>(), plain.0.current() == GuardStateId::Chase);
    }
}

#[test]
fn a_stun_is_heard_in_the_same_tick_and_wears_off_on_time() {
    let mut app = scene::headless_app();
    let guard = app.world_mut().spawn(Guard::posted_at(FAR_FROM_THE_INTRUDER)).id();
    listen(&mut app);
    app.world_mut().entity_mut(guard).handle::<Guard>(GuardEvent::Stun(5));

    let mut entered = Vec::new();
    for tick in 1..=10 {
        entered.extend(tick_app(&mut app).iter().map(|&(_, state)| (tick, state)));
    }
    // The event came before the tick, so the tick of the stun is the first of its five.
    assert_eq!(entered, [(1, GuardStateId::Stunned), (5, GuardStateId::HoldPost)]);
}

#[test]
fn nothing_but_its_machine_is_changed_on_a_guard_at_its_post() {
    let mut app = scene::headless_app();
    app.world_mut().spawn(Guard::posted_at(FAR_FROM_THE_INTRUDER));
    type AnyChanged =
        Or<(Changed<multistate_bevy::Current<Guard>>, Changed<Position>, Changed<Stamina>)>;
    let changed = app.register_system(|guards: Query<(), AnyChanged>| guards.count());
    assert_eq!(app.world_mut().run_system(changed).unwrap(), 1);
    app.update();
    assert_eq!(app.world_mut().run_system(changed).unwrap(), 0);
}
