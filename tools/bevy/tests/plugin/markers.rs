//! Filtering entities by state.

use bevy::prelude::*;
use multistate_bevy::{Fresh, MachineCommands, MachinePlugin, MachineSystems};

use crate::sentry::*;

#[derive(Component, Default)]
struct Awake;

#[derive(Component, Default)]
struct Searching;

#[derive(Component, Default)]
struct Still;

fn marking_app() -> App {
    app_with(
        SentryPlugin::new()
            .mark_where::<Awake>(|sentry| sentry.current().in_awake())
            .mark::<Searching>(SentryStateId::Search)
            .mark::<Still>(SentryStateId::Stand)
            .mark::<Still>(SentryStateId::Stunned),
    )
}

fn markers(app: &App, sentry: Entity) -> Vec<&'static str> {
    let it = app.world().entity(sentry);
    let has = [it.contains::<Awake>(), it.contains::<Searching>(), it.contains::<Still>()];
    let named = ["Awake", "Searching", "Still"].into_iter().zip(has);
    named.filter_map(|(name, has)| has.then_some(name)).collect()
}

fn listen<Marker: Component>(app: &mut App, name: &'static str) {
    app.add_observer(move |it: On<Add, Marker>, mut heard: ResMut<Heard>| {
        heard.0.push((it.entity, format!("+{name}")));
    });
    app.add_observer(move |it: On<Remove, Marker>, mut heard: ResMut<Heard>| {
        heard.0.push((it.entity, format!("-{name}")));
    });
}

#[test]
fn markers_follow_leaves_and_parents_from_start_to_stop() {
    let mut app = marking_app();
    let sentry = app.world_mut().spawn(Fresh::<Sentry>::default()).id();
    app.steps(1);
    assert_eq!(markers(&app, sentry), NOTHING);
    app.world_mut().entity_mut(sentry).insert(Steps(0));
    app.steps(1);
    assert_eq!(markers(&app, sentry), ["Awake", "Still"]);
    app.make_noise(true);
    app.steps(1);
    assert_eq!(markers(&app, sentry), ["Awake", "Searching"]);
    app.blow(sentry);
    assert_eq!(markers(&app, sentry), ["Still"]);
    app.world_mut().entity_mut(sentry).remove::<Sentry>();
    assert_eq!(markers(&app, sentry), NOTHING);
}

#[test]
fn a_system_after_the_set_filters_by_the_state_of_the_same_step() {
    let mut app = marking_app();
    let [searcher, stunned] = [app.sentry(), app.sentry()];
    app.blow(stunned);
    app.make_noise(true);
    let reward = |mut all: Query<&mut Steps, With<Searching>>| {
        all.iter_mut().for_each(|mut steps| steps.0 = 50);
    };
    app.add_systems(FixedUpdate, reward.after(MachineSystems));
    app.steps(1);
    assert_eq!([searcher, stunned].map(|it| app.world().get::<Steps>(it).unwrap().0), [50, 0]);
}

#[test]
fn markers_change_between_the_exit_and_the_entry_and_only_if_they_must() {
    let mut app = marking_app();
    listen::<Awake>(&mut app, "Awake");
    listen::<Searching>(&mut app, "Searching");
    listen::<Still>(&mut app, "Still");
    let sentry = app.sentry();
    app.make_noise(true);
    app.steps(1);
    assert_eq!(app.heard(), ["exited Stand", "-Still", "+Searching", "entered Search"]);
    app.blow(sentry);
    assert_eq!(app.heard(), ["exited Search", "-Searching", "-Awake", "+Still", "entered Stunned"]);
    app.blow(sentry);
    assert_eq!(app.heard(), ["exited Stunned", "entered Stunned"]);
}

#[test]
fn markers_follow_a_machine_that_is_inserted_or_overwritten() {
    let at = |leaf| Sentry::at(SentryStates::default(), leaf);
    let mut app = marking_app();
    let sentry = app.sentry();
    app.world_mut().entity_mut(sentry).insert(at(SentryStateId::Search));
    assert_eq!(markers(&app, sentry), ["Awake", "Searching"]);
    app.steps(1);
    *app.world_mut().get_mut(sentry).unwrap() = at(SentryStateId::Stunned);
    app.steps(1);
    assert_eq!(markers(&app, sentry), ["Still"]);
}

#[test]
fn a_marker_can_follow_an_inner_machine() {
    let is_shut = |house: &House| house.states().door.current() == DoorStateId::Shut;
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<House>::new().mark_where::<Still>(is_shut));
    let house = app.world_mut().spawn(Fresh::<House>::default()).id();
    app.world_mut().entity_mut(house).handle::<House>(HouseEvent::Pushed);
    assert_eq!(markers(&app, house), NOTHING);
    app.steps(3);
    assert_eq!(markers(&app, house), ["Still"]);
}

#[test]
fn the_observer_of_a_marker_may_despawn_its_entity() {
    let mut app = marking_app();
    app.add_observer(|it: On<Add, Searching>, mut commands: Commands| {
        commands.entity(it.entity).despawn();
    });
    let sentry = app.sentry();
    app.make_noise(true);
    app.steps(1);
    assert!(app.world().get_entity(sentry).is_err());
    assert_eq!(app.heard(), ["exited Stand", "entered Search", "exited Search"]);
}
