//! When machines tick.

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use multistate_bevy::{Entered, Fresh, MachineCommands, MachinePlugin, MachineSystems};

use crate::sentry::*;

fn elapsed(app: &App, sentry: Entity) -> u32 {
    app.world().get::<Sentry>(sentry).unwrap().elapsed()
}

#[test]
fn a_machine_ticks_once_in_each_fixed_step_whatever_the_frames() {
    let mut app = app();
    let sentry = app.sentry();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP * 3)).update();
    assert_eq!(elapsed(&app, sentry), 3);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP / 4)).steps(8);
    assert_eq!(elapsed(&app, sentry), 5);
}

#[test]
fn it_can_tick_in_another_schedule() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Rollback;

    let mut app = app_with(SentryPlugin::new().in_schedule(Rollback));
    let sentry = app.sentry();
    app.steps(4);
    app.world_mut().run_schedule(Rollback);
    assert_eq!(elapsed(&app, sentry), 1);
}

#[test]
fn a_run_condition_on_the_set_pauses_machines() {
    let mut app = app();
    app.configure_sets(FixedUpdate, MachineSystems.run_if(|noise: Res<Noise>| noise.0));
    let sentry = app.sentry();
    app.steps(4);
    assert_eq!(elapsed(&app, sentry), 0);
}

#[test]
fn kinds_tick_in_the_order_of_their_plugins_with_room_between_them() {
    let mut app = app();
    app.add_plugins(MachinePlugin::<Door>::new()).edit_schedule(FixedUpdate, |schedule| {
        let ambiguity_detection = LogLevel::Error;
        schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection, ..default() });
    });
    let both = app.sentry();
    app.world_mut().entity_mut(both).insert(Fresh::<Door>::default());
    app.world_mut().entity_mut(both).handle::<Door>(DoorEvent::Pushed);
    app.steps(2);

    app.add_observer(|it: On<Entered<Door>>, mut heard: ResMut<Heard>| {
        heard.0.push((it.entity, format!("door {}", it.state)));
    });
    let between = move |mut heard: ResMut<Heard>| heard.0.push((both, "between".into()));
    let (sentries, doors) = (MachineSystems::of::<Sentry>(), MachineSystems::of::<Door>());
    app.add_systems(FixedUpdate, between.after(sentries).before(doors));
    app.make_noise(true);
    app.steps(1);
    assert_eq!(app.heard(), ["exited Stand", "entered Search", "between", "door Shut"]);
}
