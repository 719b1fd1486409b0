//! Observers hear of machines that are done, and of all that befell one that is despawned.

use bevy::prelude::*;
use multistate::state_machine;
use multistate_bevy::*;

state_machine! {
    #[derive(Component)]
    machine Duel -> u32 {
        #[derive(Default)]
        states { Fight: (), Bow: () }
        default Fight;
        on Yielded { _ => Bow }
        on Won(score: u32) { _ => done(score) }
        on tick { Fight after(2) => done(0) }
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn app(plugin: MachinePlugin<Duel>) -> App {
    let mut app = App::new();
    app.init_resource::<Heard>().add_plugins(plugin);
    app.add_observer(|_: On<Done<Duel>>, mut heard: ResMut<Heard>| heard.0.push("done".to_owned()));
    app.add_observer(|done: On<Done<Duel, u32>>, mut heard: ResMut<Heard>| {
        heard.0.push(done.result.to_string())
    });
    app
}

#[test]
fn a_machine_is_heard_to_be_done_once_and_keeps_its_result() {
    let mut app = app(MachinePlugin::new());
    let world = app.world_mut();
    let duel = world.spawn(Fresh::<Duel>::default()).id();
    (0..5).for_each(|_| world.run_schedule(FixedUpdate));
    assert_eq!(world.resource::<Heard>().0, ["done"]);
    assert_eq!(world.get_mut::<Duel>(duel).unwrap().take_result(), Some(0));
}

#[test]
fn a_result_is_heard_though_an_earlier_observer_despawns_its_machine() {
    let mut app = app(MachinePlugin::new().with_results());
    app.add_observer(|done: On<Done<Duel>>, mut commands: Commands| {
        commands.entity(done.entity).despawn()
    });
    app.world_mut().spawn(Fresh::<Duel>::default()).handle::<Duel>(DuelEvent::Won(7));
    assert_eq!(app.world().resource::<Heard>().0, ["done", "7"]);
}

#[test]
fn an_entity_that_an_observer_despawns_hears_all_of_its_own_changes() {
    for on_exit in [false, true] {
        let mut app = app(MachinePlugin::new());
        let mut duel = app.world_mut().spawn(Fresh::<Duel>::default());
        duel.observe(
            move |it: On<Exited<Duel>>, mut heard: ResMut<Heard>, mut commands: Commands| {
                heard.0.push(format!("exit {}", it.state));
                if on_exit {
                    commands.entity(it.entity).try_despawn();
                }
            },
        );
        duel.observe(|it: On<Entered<Duel>>, mut heard: ResMut<Heard>, mut commands: Commands| {
            heard.0.push(format!("enter {}", it.state));
            commands.entity(it.entity).try_despawn();
        });
        duel.handle::<Duel>(DuelEvent::Yielded);
        assert_eq!(app.world().resource::<Heard>().0, ["exit Fight", "enter Bow", "exit Bow"]);
    }
}
