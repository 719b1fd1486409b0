//! Events and requests from other systems.

use bevy::prelude::*;
use multistate::{CharacterState, state_machine};
use multistate_bevy::{Fresh, MachineCommands, MachinePlugin, MachineSystems};
use multistate_bevy::{InspectorPlugin, multistate_inspect::Inspector};

use crate::sentry::*;

fn strike(sentry: Single<Entity, With<Sentry>>, mut commands: Commands) {
    commands.entity(*sentry).handle::<Sentry>(SentryEvent::Blow);
}

#[test]
fn an_event_from_before_the_set_is_handled_ahead_of_the_tick() {
    let mut app = app();
    let sentry = app.sentry();
    app.add_systems(FixedUpdate, strike.before(MachineSystems));
    app.steps(1);
    let machine = app.world().get::<Sentry>(sentry).unwrap();
    assert_eq!((machine.current(), machine.elapsed()), (SentryStateId::Stunned, 1));
}

#[test]
fn no_event_is_lost_in_frames_with_no_fixed_step() {
    let mut app = app();
    app.sentry();
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    app.add_systems(Update, strike);
    app.steps(5);
    assert_eq!(app.heard().iter().filter(|line| *line == "entered Stunned").count(), 5);
}

#[test]
fn an_event_for_a_despawned_entity_is_dropped() {
    let mut app = app();
    let sentry = app.sentry();
    let mut commands = app.world_mut().commands();
    commands.entity(sentry).despawn();
    commands.entity(sentry).handle::<Sentry>(SentryEvent::Blow);
    app.world_mut().flush();
    assert_eq!(app.heard(), ["exited Stand"]);
}

#[test]
#[should_panic = "nothing drives `Door`: add a `MachinePlugin`"]
fn an_event_with_no_plugin_says_what_is_missing() {
    bare_app().world_mut().spawn(Fresh::<Door>::default()).handle::<Door>(DoorEvent::Pushed);
}

#[derive(CharacterState, Default)]
#[state(can_exit(never))]
struct Jammed;

#[derive(CharacterState, Default)]
#[state(can_enter)]
struct Secret;

impl Secret {
    fn can_enter(&self) -> bool {
        false
    }
}

state_machine! {
    #[derive(Component)]
    machine Lock {
        #[derive(Default)]
        states { Free: (), Jammed, Secret, Labelled(String): () }
        timed;
        default Free;
        on Label(text: String) { _ => Labelled(text) }
    }
}

#[test]
fn an_event_keeps_a_payload_and_need_not_be_clone() {
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Lock>::new());
    let mut lock = app.world_mut().spawn(Fresh::<Lock>::default());
    lock.handle::<Lock>(LockEvent::Label("cellar".into()));
    assert_eq!(lock.get::<Lock>().unwrap().labelled_data().unwrap(), "cellar");
}

#[test]
fn each_request_asks_the_guards_that_its_method_does_recorded_or_not() {
    use LockStateId::{Free, Jammed, Secret};
    type Request = fn(&mut EntityCommands, LockStateId);
    // Whether it re-enters, passes an exit guard, and passes an entry guard.
    let requests: [(Request, _); 4] = [
        (|it, to| _ = it.try_set::<Lock>(to), [false, false, false]),
        (|it, to| _ = it.try_reset::<Lock>(to), [true, false, false]),
        (|it, to| _ = it.try_cancel::<Lock>(to), [true, true, false]),
        (|it, to| _ = it.force_set::<Lock>(to), [true, true, true]),
    ];
    for is_recorded in [false, true] {
        let mut app = bare_app();
        app.add_plugins(MachinePlugin::<Lock>::new());
        if is_recorded {
            app.add_plugins(InspectorPlugin::new(Inspector::new()));
        }
        for (request, expected) in requests {
            let changes = [(Free, Free), (Jammed, Free), (Free, Secret)].map(|(from, to)| {
                let lock = app.world_mut().spawn(Lock::at(LockStates::default(), from)).id();
                app.steps(1);
                request(&mut app.world_mut().commands().entity(lock), to);
                app.world_mut().flush();
                app.world().get::<Lock>(lock).unwrap().elapsed() == 0
            });
            assert_eq!(changes, expected);
        }
    }
}
