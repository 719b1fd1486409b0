//! What recording a tick costs: `cargo bench -p multistate-inspect`.

#[path = "../tests/support/hero.rs"]
mod hero;

use std::hint::black_box;

use cpu_time::ThreadTime;
use multistate_inspect::{Inspector, Recorder};

use crate::hero::{Hero, World};

const CHARACTERS: usize = 100;
const FRAMES: u64 = 6000;

/// The best of five runs, in nanoseconds of CPU time for one character's frame. The history is full for most of
/// each run, so forgetting is counted.
fn time(
    recorder: impl Fn(&Inspector) -> Recorder<Hero>,
    play: impl Fn(u64, &mut Recorder<Hero>, &mut Hero, &mut World),
) -> f64 {
    let run = |_| {
        let inspector = Inspector::with_memory(8 << 20);
        let mut crowd =
            Vec::from_iter((0..CHARACTERS).map(|_| (recorder(&inspector), hero::hero())));
        let start = ThreadTime::now();
        for frame in 0..FRAMES {
            for (recorder, (hero, world)) in black_box(&mut crowd) {
                play(frame, recorder, hero, world);
            }
            inspector.next_frame();
        }
        start.elapsed().as_nanos() as f64 / (FRAMES as f64 * CHARACTERS as f64)
    };
    (0..5).map(run).fold(f64::INFINITY, f64::min)
}

fn plain(frame: u64, _: &mut Recorder<Hero>, hero: &mut Hero, world: &mut World) {
    if let Some(event) = hero::script(frame, world) {
        hero.handle(event, world);
    }
    hero.tick(world);
}

fn main() {
    let printed = format!("{:?}", hero::hero().0.states()).len();
    let with_values = format!("With values, which print {printed} bytes");
    for (name, nanoseconds) in [
        ("The machine's own methods", time(|_| Recorder::default(), plain)),
        ("A recorder that is off", time(|_| Recorder::default(), hero::play)),
        ("Recorded", time(|it| it.recorder("Hero"), hero::play)),
        (&with_values, time(|it| it.recorder("Hero").with_values(), hero::play)),
    ] {
        println!("{name:40} {nanoseconds:6.0} ns");
    }
}
