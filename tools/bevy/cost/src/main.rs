//! With a way and a number of steps, runs them and prints the time of one. With none, lists the ways.

mod by_hand;
mod ways;

use std::time::{Duration, Instant};

use bevy::app::TaskPoolOptions;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use multistate_bevy_example::{Intruder, Position, scene};

use crate::ways::{Chases, WAYS};

/// The time taken, the chases heard of, and a checksum of where the guards ended.
fn run(set_up: fn(&mut App), steps: u32) -> (Duration, u32, u32) {
    let mut app = App::new();
    // One thread for the query, so that no instruction is spent in waiting.
    let task_pool_options = TaskPoolOptions::with_num_threads(1);
    app.add_plugins((TaskPoolPlugin { task_pool_options }, TimePlugin))
        .insert_resource(Time::<Fixed>::from_duration(scene::TICK))
        .insert_resource(TimeUpdateStrategy::ManualDuration(scene::TICK))
        .init_resource::<Intruder>()
        .init_resource::<Chases>();
    set_up(&mut app);
    // The first update only starts the clock, and the second builds the schedule.
    app.update();
    app.update();

    let start = Instant::now();
    for step in 0..steps {
        app.insert_resource(scene::intruder_at(step)).update();
    }
    let time = start.elapsed();

    let mut positions = app.world_mut().query::<&Position>();
    let bits = positions.iter(app.world()).map(|it| it.0.x.to_bits() ^ it.0.y.to_bits());
    (time, app.world().resource::<Chases>().0, bits.fold(0, u32::wrapping_add))
}

fn main() -> Result {
    let [way, steps] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        WAYS.iter().for_each(|(name, _)| println!("{name}"));
        return Ok(());
    };
    let (_, set_up) = WAYS.iter().find(|(name, _)| name == way).ok_or("no such way")?;
    let steps = steps.parse()?;
    let (time, chases, checksum) = run(*set_up, steps);
    println!("{} µs, {chases} chases, checksum {checksum:x}", (time / steps.max(1)).as_micros());
    Ok(())
}

#[test]
fn every_way_does_the_same_work() {
    let (_, chases, checksum) = run(WAYS[1].1, 20);
    assert!(chases > 100);
    for (way, set_up) in WAYS {
        let (_, heard, ended) = run(set_up, 20);
        let is_heard = way != "silent" && !way.ends_with("hosted");
        assert_eq!((heard, ended), (if is_heard { chases } else { 0 }, checksum), "{way}");
    }
}
