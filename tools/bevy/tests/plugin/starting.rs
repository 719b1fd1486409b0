//! Machines that start from a component, and the dice and the order that they get.

use bevy::prelude::*;
use bevy_scene::{ScenePlugin, WorldSceneExt, bsn};
use multistate::state_machine;
use multistate_bevy::*;

state_machine! {
    #[derive(Component, Clone)]
    machine Sheep {
        #[derive(Default)]
        states { Graze: () lasts(random 1..=1_000), Bleat: () }
        timed by updates;
        default Graze;
        on Poked { _ => Bleat }
        on finish { Graze => Bleat }
    }
}

#[derive(Component)]
struct NetId(u64);

/// The numbers of the sheep in the order of their bleats, each with its step.
#[derive(Resource, Default)]
struct Bleats(Vec<(u64, u32)>, u32);

fn bleats(plugin: MachinePlugin<Sheep>, flock: &[(u64, Option<u64>)]) -> Vec<(u64, u32)> {
    let mut app = App::new();
    app.init_resource::<Bleats>().add_plugins(plugin);
    app.add_observer(|it: On<Entered<Sheep>>, ids: Query<&NetId>, mut bleats: ResMut<Bleats>| {
        let bleat =
            (it.state == SheepStateId::Bleat).then_some((ids.get(it.entity).unwrap().0, bleats.1));
        bleats.0.extend(bleat);
    });
    for &(id, seed) in flock {
        let mut fresh = Fresh::<Sheep>::default();
        seed.into_iter().for_each(|seed| fresh.machine.seed(seed));
        app.world_mut().spawn((fresh, NetId(id)));
    }
    for step in 0..=1_000 {
        app.world_mut().resource_mut::<Bleats>().1 = step;
        app.world_mut().run_schedule(FixedUpdate);
    }
    app.world_mut().remove_resource::<Bleats>().unwrap().0
}

#[test]
fn a_flock_with_no_seeds_draws_as_if_it_were_numbered() {
    let unseeded = bleats(MachinePlugin::new(), &[0, 1, 2, 3].map(|id| (id, None)));
    assert!(
        unseeded.len() == 4 && unseeded.windows(2).all(|pair| pair[0].1 < pair[1].1),
        "{unseeded:?}"
    );
    assert_eq!(unseeded, bleats(MachinePlugin::new(), &[0, 1, 2, 3].map(|id| (id, Some(id)))));
}

#[test]
fn with_a_key_the_order_of_spawning_shows_neither_in_the_dice_nor_in_the_telling() {
    let keyed = || MachinePlugin::new().ordered_by(|id: &NetId| id.0);
    let mut flock = [(1, Some(9)), (2, Some(9)), (3, None), (4, None)];
    let forward = bleats(keyed(), &flock);
    flock.reverse();
    assert_eq!(bleats(keyed(), &flock), forward);
    let twins = Vec::from_iter(forward.iter().filter(|bleat| bleat.0 <= 2));
    assert_eq!((twins[0].0, twins[0].1), (1, twins[1].1));
}

#[derive(Component)]
#[require(WillStart<Sheep>)]
struct Woolly;

#[test]
fn require_and_bsn_start_a_machine_unless_one_is_there() {
    let mut app = App::new();
    app.add_plugins((
        crate::sentry::threads(),
        AssetPlugin::default(),
        ScenePlugin,
        MachinePlugin::<Sheep>::new(),
    ));
    let world = app.world_mut();
    let flock = [
        world.spawn(Woolly).id(),
        world.spawn_scene(bsn! { WillStart::<Sheep> }).unwrap().id(),
        world.spawn(Woolly).handle::<Sheep>(SheepEvent::Poked).id(),
        world.spawn(Woolly).insert(Sheep::at(SheepStates::default(), SheepTarget::Bleat)).id(),
    ];
    world.run_schedule(FixedUpdate);
    let leaves = flock.map(|sheep| world.get::<Current<Sheep>>(sheep).unwrap().leaf().name());
    assert_eq!(leaves, ["Graze", "Graze", "Bleat", "Bleat"]);
    assert_eq!(world.query::<&WillStart<Sheep>>().iter(world).count(), 0);
}
