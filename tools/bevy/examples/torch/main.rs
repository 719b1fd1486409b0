//! A torch is lit, burns its fuel, and is despawned once it is ash. It prints each entry and exit.

mod machine;

use std::time::Duration;

use bevy::app::{ScheduleRunnerPlugin, TaskPoolPlugin};
use bevy::ecs::query::QueryItem;
use bevy::prelude::*;
use bevy::time::TimePlugin;
use machine::{Torch, TorchEvent, TorchStateId};
use multistate_bevy::{
    Call, Entered, Exited, Fresh, MachineCommands, MachineContext, MachinePlugin,
};

#[derive(Component)]
struct Fuel(u32);

impl MachineContext<Torch> for Fuel {
    type Components = &'static mut Self;
    type Shared = ();

    fn lend(mut fuel: QueryItem<Self::Components>, (): &(), call: impl Call<Torch>) {
        call.run(&mut fuel);
    }
}

#[derive(Component, Default)]
struct Spent;

fn light(mut commands: Commands) {
    commands.spawn((Fresh::<Torch>::default(), Fuel(20))).handle::<Torch>(TorchEvent::Spark);
}

fn sweep(torch: Single<Entity, With<Spent>>, mut commands: Commands) {
    commands.entity(*torch).despawn();
    commands.write_message(AppExit::Success);
}

fn main() -> AppExit {
    let runner = ScheduleRunnerPlugin::run_loop(Duration::from_millis(10));
    App::new()
        .add_plugins((TaskPoolPlugin::default(), TimePlugin, runner))
        .add_plugins(MachinePlugin::<Torch, Fuel>::new().mark::<Spent>(TorchStateId::Ash))
        .add_observer(|entered: On<Entered<Torch>>| println!("entered {}", entered.state))
        .add_observer(|exited: On<Exited<Torch>>| println!("exited {}", exited.state))
        .add_systems(Startup, light)
        .add_systems(Update, sweep)
        .run()
}
