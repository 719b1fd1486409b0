//! The guards in a real Bevy app, with no window and no real clock.

use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use multistate_bevy_example::{
    Ctx, Guard, GuardChanged, GuardEvent, GuardStateId, GuardSystems, Position, Stamina, TellGuard,
    scene,
};

const TICKS: u32 = 200;

type Components = (Guard, Position, Stamina);

/// The messages that another system read in the latest tick.
#[derive(Resource, Default)]
struct Heard(Vec<GuardChanged>);

fn listen(mut messages: MessageReader<GuardChanged>, mut heard: ResMut<Heard>) {
    heard.0 = messages.read().copied().collect();
}

fn listening_app() -> App {
    let mut app = scene::headless_app();
    app.init_resource::<Heard>().add_systems(FixedUpdate, listen.after(GuardSystems));
    app
}

fn tick_app(app: &mut App) -> &[GuardChanged] {
    app.update();
    &app.world().resource::<Heard>().0
}

/// The same tick with no ECS and no threads.
fn tick_plainly(tick: u32, guards: &mut [(Entity, Components)]) -> Vec<GuardChanged> {
    let intruder = scene::intruder_at(tick);
    let mut time = Time::default();
    time.advance_by(scene::TICK);

    let (mut by_events, mut by_ticks) = (Vec::new(), Vec::new());
    for (guard, (machine, position, stamina)) in guards {
        let message = |change| GuardChanged { guard: *guard, change };
        let mut ctx = Ctx { position, stamina, intruder: &intruder, time: &time };
        if let Some(event) = scene::event_at(tick, *ctx.position) {
            by_events.extend(machine.handle(event, &mut ctx).change().map(message));
        }
        by_ticks.extend(machine.tick(&mut ctx).map(message));
    }
    [by_events, by_ticks].concat()
}

#[test]
fn ten_thousand_guards_in_parallel_match_a_plain_loop() {
    let mut app = listening_app();
    let entities = scene::spawn_guards(&mut app);
    let mut plain: Vec<_> =
        entities.into_iter().zip(scene::posts().map(Guard::posted_at)).collect();
    assert_eq!(plain.len(), 10_000);
    assert!(ComputeTaskPool::get().thread_num() > 1);

    let mut entered = Vec::new();
    for tick in 0..TICKS {
        let heard = tick_app(&mut app);
        assert!(heard == tick_plainly(tick, &mut plain), "the messages differ in tick {tick}");
        entered.extend(heard.iter().map(|changed| changed.change.next()));
    }

    for state in GuardStateId::ALL.iter() {
        let entries = entered.iter().filter(|&next| next == state).count();
        assert!(entries > 100, "{state} was entered only {entries} times");
    }
    for (guard, (machine, position, stamina)) in &plain {
        let in_app = app.world().entity(*guard).components::<(&Guard, &Position, &Stamina)>();
        assert_eq!(in_app, (machine, position, stamina));
    }
}

#[test]
fn a_stun_is_heard_in_the_same_tick_and_wears_off_on_time() {
    let mut app = listening_app();
    let far_from_the_intruder = Vec2::splat(-500.0);
    let guard = app.world_mut().spawn(Guard::posted_at(far_from_the_intruder)).id();
    app.world_mut().write_message(TellGuard { guard, event: GuardEvent::Stun(5) });

    let mut entered = Vec::new();
    for tick in 1..=10 {
        entered.extend(tick_app(&mut app).iter().map(|changed| (tick, changed.change.next())));
    }
    // Events are handled before the tick, so the tick of the stun is the first of its five.
    assert_eq!(entered, [(1, GuardStateId::Stunned), (5, GuardStateId::HoldPost)]);
}

#[test]
fn an_event_for_a_despawned_guard_is_dropped() {
    let mut app = listening_app();
    let guard = app.world_mut().spawn(Guard::posted_at(Vec2::ZERO)).id();
    app.world_mut().write_message(TellGuard { guard, event: GuardEvent::Stun(5) });
    app.world_mut().despawn(guard);
    assert_eq!(tick_app(&mut app), []);
}
