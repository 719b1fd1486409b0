//! What observers hear, and in which order.

use bevy::prelude::*;
use multistate::state_machine;
use multistate_bevy::{Entered, Exited, Fresh, MachineCommands, MachinePlugin};

use crate::sentry::*;

#[derive(Component)]
struct InAnotherTable;

fn crowd(app: &mut App, size: usize) -> Vec<Entity> {
    let mut sentries: Vec<_> = app.world_mut().spawn_batch((0..size).map(|_| fresh())).collect();
    for &sentry in sentries.iter().step_by(3).rev() {
        app.world_mut().entity_mut(sentry).insert(InAnotherTable);
    }
    sentries.sort_by_key(|sentry| sentry.index_u32());
    app.heard();
    sentries
}

#[test]
fn the_changes_of_a_tick_are_heard_by_entity_whatever_the_threads_and_tables() {
    let mut app = app();
    let sentries = crowd(&mut app, 3000);
    app.make_noise(true);
    app.steps(1);
    let of = |&sentry| ["exited Stand", "entered Search"].map(|line| (sentry, line.to_owned()));
    assert!(app.world().resource::<Heard>().0 == Vec::from_iter(sentries.iter().flat_map(of)));
}

#[test]
fn an_entitys_own_observer_hears_both_ends_of_its_changes_and_of_parents() {
    let mut app = bare_app();
    app.add_plugins(SentryPlugin::new()).init_resource::<Noise>().init_resource::<Hooks>();
    let [sentry, _other] = [app.sentry(), app.sentry()];
    let entered = |it: On<Entered<Sentry>>, mut heard: ResMut<Heard>| {
        let wakes = it.is_into(SentryStateId::in_awake);
        heard.0.push((it.entity, format!("{} from {:?}: {wakes}", it.state, it.previous)));
    };
    let exited = |it: On<Exited<Sentry>>, mut heard: ResMut<Heard>| {
        let faints = it.is_out_of(SentryStateId::in_awake);
        heard.0.push((it.entity, format!("{} to {:?}: {faints}", it.state, it.next)));
    };
    app.world_mut().entity_mut(sentry).observe(entered).observe(exited);

    app.make_noise(true);
    app.steps(1);
    app.blow(sentry);
    app.steps(5);
    app.world_mut().despawn(sentry);
    let expected = [
        "Stand to Some(Search): false",
        "Search from Some(Stand): false",
        "Search to Some(Stunned): true",
        "Stunned from Some(Search): false",
        "Stunned to Some(Stand): false",
        "Stand from Some(Stunned): true",
        "Stand to None: true",
    ];
    assert_eq!(app.heard(), expected);
}

#[test]
fn a_change_that_an_observer_causes_is_heard_after_those_before_it() {
    let mut app = app();
    let [first, second, third] = crowd(&mut app, 3)[..] else { unreachable!() };
    app.world_mut().entity_mut(first).observe(move |_: On<Entered<Sentry>>, mut it: Commands| {
        it.entity(second).handle::<Sentry>(SentryEvent::Blow);
        it.entity(third).despawn();
    });
    app.make_noise(true);
    app.steps(1);
    let by_the_tick = ["exited Stand", "entered Search"].repeat(3);
    // The one that is despawned has its turn at once.
    let (despawn, blow) = (["exited Search"], ["exited Search", "entered Stunned"]);
    assert_eq!(app.heard(), [&by_the_tick[..4], &despawn, &by_the_tick[4..], &blow].concat());
}

#[test]
fn a_long_chain_of_observers_does_not_overflow_the_stack() {
    let mut app = app();
    let mut standing = crowd(&mut app, 5000);
    let (first, last) = (standing.pop().unwrap(), standing[0]);
    app.add_observer(move |_: On<Entered<Sentry>>, mut commands: Commands| {
        if let Some(next) = standing.pop() {
            commands.entity(next).handle::<Sentry>(SentryEvent::Blow);
        }
    });
    app.blow(first);
    assert_eq!(app.state(last), SentryStateId::Stunned);
}

state_machine! {
    #[derive(Component)]
    machine Duelist {
        #[derive(Default)]
        states { Dash: (), Stand: (), Slash: () }
        initial Dash;
        default Stand;
        on Press buffer(9) { Stand => Slash, _ => wait }
        on tick { Dash after(2) => Stand }
    }
}

#[test]
fn each_change_of_one_tick_is_heard() {
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Duelist>::new());
    app.add_observer(|it: On<Entered<Duelist>>, mut heard: ResMut<Heard>| {
        heard.0.push((it.entity, format!("{} from {:?}", it.state, it.previous)));
    });
    app.world_mut().spawn(Fresh::<Duelist>::default()).handle::<Duelist>(DuelistEvent::Press);
    app.steps(2);
    assert_eq!(app.heard(), ["Dash from None", "Stand from Some(Dash)", "Slash from Some(Stand)"]);
}
