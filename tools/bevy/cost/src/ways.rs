//! The ways to drive the example's guards, each in an app of its own.

use bevy::prelude::*;
use multistate::state_machine;
use multistate_bevy::{Entered, MachinePlugin};
use multistate_bevy_example::{Chasing, Ctx, Guard, GuardStateId, scene};

use crate::by_hand;

state_machine! {
    /// A guard as an inner machine, whose changes the plugin has to look for.
    #[derive(Component)]
    machine Host(ctx: Ctx<'_, '_>) {
        states { OnDuty: () runs(guard: Guard) }
        default OnDuty;
    }
}

/// How many chases an observer has heard begin.
#[derive(Resource, Default)]
pub(crate) struct Chases(pub(crate) u32);

type Setup = fn(&mut App);

pub(crate) const WAYS: [(&str, Setup); 7] = [
    ("silent", |app| guards(app.add_systems(FixedUpdate, by_hand::tick_silently::<Guard>))),
    ("by_hand", |app| guards(app.add_systems(FixedUpdate, by_hand::tick::<false>))),
    ("plugin", |app| guards(app.add_plugins(MachinePlugin::<Guard, Ctx>::new()))),
    ("by_hand_marked", |app| guards(app.add_systems(FixedUpdate, by_hand::tick::<true>))),
    ("plugin_marked", |app| {
        let plugin = MachinePlugin::<Guard, Ctx>::new().mark::<Chasing>(GuardStateId::Chase);
        guards(app.add_plugins(plugin));
    }),
    ("silent_hosted", |app| hosts(app.add_systems(FixedUpdate, by_hand::tick_silently::<Host>))),
    ("plugin_hosted", |app| hosts(app.add_plugins(MachinePlugin::<Host, Ctx>::new()))),
];

fn guards(app: &mut App) {
    let guards = scene::posts().map(Guard::posted_at);
    app.world_mut()
        .spawn_batch(guards.map(|(it, position, stamina)| (it.machine, position, stamina)));
    app.add_observer(|it: On<Entered<Guard>>, mut chases: ResMut<Chases>| {
        chases.0 += u32::from(it.state == GuardStateId::Chase);
    });
    app.add_observer(|it: On<by_hand::Entered>, mut chases: ResMut<Chases>| {
        chases.0 += u32::from(it.state == GuardStateId::Chase);
    });
}

fn hosts(app: &mut App) {
    let host = |guard| Host::at(HostStates { on_duty: (), guard }, Host::DEFAULT);
    let guards = scene::posts().map(Guard::posted_at);
    app.world_mut()
        .spawn_batch(guards.map(|(it, position, stamina)| (host(it.machine), position, stamina)));
}
