//! What `Changed` means, for a machine and for the components of its context.

use bevy::prelude::*;
use multistate_bevy::multistate_inspect::{Inspector, Recorder};
use multistate_bevy::{Current, Fresh, InspectorPlugin, MachineCommands, MachinePlugin};

use crate::sentry::*;

/// The steps, from 1, after which `Changed<T>` matched. `before` runs ahead of each.
fn changed_in<T: Component>(app: &mut App, mut before: impl FnMut(&mut App, u32)) -> Vec<u32> {
    let count = app.world_mut().register_system(|it: Query<(), Changed<T>>| it.count());
    app.world_mut().run_system(count).unwrap();
    let is_changed = |&step: &u32| {
        before(app, step);
        app.steps(1);
        app.world_mut().run_system(count).unwrap() > 0
    };
    (1..=12).filter(is_changed).collect()
}

#[test]
fn a_machine_is_changed_by_each_tick() {
    let mut app = app();
    app.sentry();
    assert_eq!(changed_in::<Sentry>(&mut app, |_, _| {}), Vec::from_iter(1..=12));
}

#[test]
fn current_is_changed_only_when_a_tick_changes_the_state() {
    let mut app = app();
    app.sentry();
    assert_eq!(
        changed_in::<Current<Sentry>>(&mut app, |app, step| app.make_noise(step == 3)),
        [3, 6]
    );
}

#[test]
fn a_reentry_is_a_change_and_an_ignored_event_is_not() {
    let mut app = app();
    let sentry = app.sentry();
    let changed = changed_in::<Current<Sentry>>(&mut app, |app, step| match step {
        2 | 4 => app.blow(sentry),
        _ => _ = app.world_mut().entity_mut(sentry).handle::<Sentry>(SentryEvent::Whisper),
    });
    assert_eq!(changed, [2, 4, 8]);
}

#[test]
fn a_change_of_an_inner_machine_counts_recorded_or_not() {
    let plugins = [
        (false, MachinePlugin::<House>::new()),
        (true, MachinePlugin::new()),
        (true, MachinePlugin::new().recording(|_| Recorder::default())),
    ];
    for (is_inspected, plugin) in plugins {
        let mut app = bare_app();
        app.add_plugins(plugin);
        if is_inspected {
            app.add_plugins(InspectorPlugin::new(Inspector::new()));
        }
        let house = app.world_mut().spawn(Fresh::<House>::default()).id();
        let changed = changed_in::<Current<House>>(&mut app, |app, step| {
            // The second push finds the door open.
            if let 4 | 5 = step {
                app.world_mut().entity_mut(house).handle::<House>(HouseEvent::Pushed);
            }
        });
        assert_eq!(changed, [4, 6]);
    }
}

#[test]
fn a_component_is_changed_only_when_a_state_writes_it() {
    let mut app = app();
    app.sentry();
    // The hooks of step 3 read it. The arm of `Search` writes it.
    assert_eq!(changed_in::<Steps>(&mut app, |app, step| app.make_noise(step == 3)), [4, 5, 6]);
}
