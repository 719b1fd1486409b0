//! Prints, for each second of the scene, how many guards entered each state and how many give chase.

use std::collections::BTreeMap;

use bevy::prelude::*;
use multistate_bevy::Entered;
use multistate_bevy_example::{Chasing, Guard, GuardStateId, scene};

const SECONDS: u32 = 8;

#[derive(Resource, Default)]
struct Entries(BTreeMap<GuardStateId, u32>);

fn count_entry(entered: On<Entered<Guard>>, mut entries: ResMut<Entries>) {
    *entries.0.entry(entered.state).or_default() += 1;
}

fn report(In(second): In<u32>, chasing: Query<(), With<Chasing>>, mut entries: ResMut<Entries>) {
    println!("second {second}: {:?}, and {} chasing", entries.0, chasing.count());
    entries.0.clear();
}

fn main() -> Result {
    let mut app = scene::headless_app();
    let guards = scene::spawn_guards(&mut app);
    app.init_resource::<Entries>().add_observer(count_entry);

    println!("States entered by {} guards as an intruder runs past:", guards.len());
    for second in 1..=SECONDS {
        for _ in 0..scene::TICKS_PER_SECOND {
            app.update();
        }
        app.world_mut().run_system_cached_with(report, second)?;
    }
    Ok(())
}
