//! Spawning, despawning, saves and rollback.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use multistate_bevy::{Fresh, MachineCommands, Unstarted};

use crate::sentry::*;

const START: [&str; 2] = ["enter Awake at 0", "enter Stand at 0"];
const STOP: [&str; 2] = ["exit Stand at 0", "exit Awake at 0"];

#[test]
fn spawning_runs_the_first_on_enter_at_once_and_only_once() {
    let mut app = app();
    let sentry = app.world_mut().spawn(fresh()).id();
    assert_eq!(app.hooks(), START);
    assert_eq!(app.heard(), ["entered Stand"]);
    assert!(!app.world().entity(sentry).contains::<Unstarted<Sentry>>());
    app.steps(3);
    assert_eq!(app.hooks(), NOTHING);
}

#[test]
fn a_batch_from_commands_starts_too() {
    let mut app = app();
    app.world_mut().commands().spawn_batch([fresh(), fresh(), fresh()]);
    app.world_mut().flush();
    assert_eq!(app.hooks(), START.repeat(3));
}

#[test]
fn a_start_waits_for_a_missing_component_and_nothing_ticks_or_stops_before_it() {
    let mut app = app();
    let [late, never] = [(); 2].map(|()| app.world_mut().spawn(Fresh::<Sentry>::default()).id());
    app.steps(2);
    app.world_mut().entity_mut(never).insert(Steps(9));
    app.world_mut().despawn(never);
    assert_eq!([app.hooks(), app.heard()], [NOTHING; 2]);

    app.world_mut().entity_mut(late).insert(Steps(0));
    app.steps(1);
    assert_eq!(app.hooks(), START);
    assert_eq!(app.world().get::<Sentry>(late).unwrap().elapsed(), 1);
}

#[test]
fn a_start_waits_for_a_missing_resource() {
    let mut app = app();
    app.world_mut().remove_resource::<Noise>();
    // With no machine, nothing needs it.
    app.steps(1);
    app.world_mut().spawn(fresh());
    assert_eq!(app.hooks(), NOTHING);
    app.make_noise(false);
    app.steps(1);
    assert_eq!(app.hooks(), START);
}

#[test]
fn a_machine_from_before_the_plugin_starts_in_the_first_step() {
    let mut app = bare_app();
    app.world_mut().spawn(fresh());
    app.add_plugins(SentryPlugin::new()).init_resource::<Noise>().init_resource::<Hooks>();
    app.steps(1);
    assert_eq!(app.hooks(), START);
}

#[test]
fn an_event_from_an_observer_of_the_spawn_comes_after_the_start() {
    let mut app = app();
    app.add_observer(|add: On<Add, Sentry>, mut commands: Commands| {
        commands.entity(add.entity).handle::<Sentry>(SentryEvent::Blow);
    });
    app.world_mut().spawn(fresh());
    assert_eq!(app.heard(), ["entered Stand", "exited Stand", "entered Stunned"]);
}

#[test]
fn each_way_to_lose_a_machine_runs_the_last_on_exit_with_its_context() {
    let ways: [fn(EntityWorldMut); 5] = [
        |sentry| sentry.despawn(),
        |mut sentry| _ = sentry.remove::<Sentry>(),
        |mut sentry| _ = sentry.clear(),
        |mut sentry| {
            sentry.insert(Disabled);
            sentry.despawn();
        },
        |sentry| {
            let child = sentry.id();
            sentry.into_world_mut().spawn_empty().add_child(child).despawn_children();
        },
    ];
    for lose in ways {
        let mut app = app();
        let sentry = app.sentry();
        app.world_mut().entity_mut(sentry).insert(Steps(7));
        lose(app.world_mut().entity_mut(sentry));
        assert_eq!(app.hooks(), ["exit Stand at 7", "exit Awake at 7"]);
        assert_eq!(app.heard(), ["exited Stand"]);
    }
}

#[test]
fn a_despawn_with_no_context_is_still_heard() {
    let mut app = app();
    let sentry = app.sentry();
    app.world_mut().remove_resource::<Noise>();
    app.world_mut().despawn(sentry);
    assert_eq!(app.hooks(), NOTHING);
    assert_eq!(app.heard(), ["exited Stand"]);
}

#[test]
fn a_fresh_machine_over_a_running_one_stops_it_and_starts() {
    let mut app = app();
    let sentry = app.sentry();
    app.world_mut().entity_mut(sentry).insert(Fresh::<Sentry>::default());
    assert_eq!(app.hooks(), [STOP, START].concat());
    assert_eq!(app.heard(), ["exited Stand", "entered Stand"]);
}

#[test]
fn insert_if_new_starts_a_machine_only_if_there_was_none() {
    let mut app = app();
    let sentry = app.world_mut().spawn_empty().id();
    for expected in [&START[..], &NOTHING] {
        app.world_mut().entity_mut(sentry).insert_if_new(fresh());
        app.steps(2);
        assert_eq!(app.hooks(), expected);
    }
}

#[test]
fn a_saved_cloned_or_restored_machine_goes_on_where_it_stood() {
    let ways: [fn(&mut World, Entity, Sentry) -> Entity; 4] = [
        |world, _, saved| {
            let text = serde_json::to_string(&saved).unwrap();
            world.spawn((serde_json::from_str::<Sentry>(&text).unwrap(), Steps(0))).id()
        },
        |world, sentry, saved| world.entity_mut(sentry).insert(saved).id(),
        |world, sentry, saved| {
            *world.get_mut(sentry).unwrap() = saved;
            sentry
        },
        |world, _, saved| world.spawn((saved, Steps(0))).clone_and_spawn(),
    ];
    for restore in ways {
        let mut app = app();
        let sentry = app.sentry();
        app.blow(sentry);
        app.steps(2);
        let saved = app.world().get::<Sentry>(sentry).unwrap().clone();
        app.steps(10);
        _ = (app.hooks(), app.heard());

        let restored = restore(app.world_mut(), sentry, saved);
        app.steps(2);
        assert_eq!(app.state(restored), SentryStateId::Stunned);
        assert_eq!([app.hooks(), app.heard()], [NOTHING; 2]);
        app.steps(1);
        assert_eq!(app.state(restored), SentryStateId::Stand);
    }
}
