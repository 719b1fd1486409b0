//! Prints, for each second of the scene, how many guards entered each state.

use std::collections::BTreeMap;

use bevy::prelude::*;
use multistate_bevy_example::{GuardChanged, GuardStateId, GuardSystems, scene};

const SECONDS: u32 = 8;

#[derive(Resource, Default)]
struct Entries(BTreeMap<GuardStateId, u32>);

fn count_entries(mut messages: MessageReader<GuardChanged>, mut entries: ResMut<Entries>) {
    for changed in messages.read() {
        *entries.0.entry(changed.change.next()).or_default() += 1;
    }
}

fn main() {
    let mut app = scene::headless_app();
    app.init_resource::<Entries>().add_systems(FixedUpdate, count_entries.after(GuardSystems));
    let guards = scene::spawn_guards(&mut app);

    println!("States entered by {} guards as an intruder runs past:", guards.len());
    for second in 1..=SECONDS {
        for _ in 0..scene::TICKS_PER_SECOND {
            app.update();
        }
        let entries = std::mem::take(&mut app.world_mut().resource_mut::<Entries>().0);
        println!("second {second}: {entries:?}");
    }
}
