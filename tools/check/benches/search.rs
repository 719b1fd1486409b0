//! The CPU time and the peak heap of searches that are cut at 100,000 and 1,000,000 situations, or at
//! the numbers on the command line.

#![allow(dead_code, reason = "the machines are shared with the tests")]

#[path = "../tests/behaviour/hero.rs"]
mod hero;
#[path = "../tests/behaviour/player.rs"]
mod player;

use cpu_time::ProcessTime;
use multistate::Drive;
use multistate_check::Explorer;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn measure<M: Drive<C> + Clone + 'static, C: Clone + 'static>(
    name: &str,
    explorer: impl Fn() -> Explorer<'static, M, C>,
) {
    let asked: Vec<_> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    for limit in if asked.is_empty() { vec![100_000, 1_000_000] } else { asked } {
        let explorer = explorer().limit(limit).on_progress(|_| {});
        HEAP.reset_peak_usage();
        let began = ProcessTime::now();
        assert_eq!(explorer.run().situations(), limit);
        let (time, heap) = (began.elapsed().as_secs_f32(), HEAP.peak_usage_as_mb());
        println!("| {name} | {limit} | {time:.2} s | {heap:.0} MiB |");
    }
}

fn main() {
    measure("A hero with 5 states and 5 moves", hero::scoring_hero);
    measure("`platformer::Player`, with 10 moves", || player::player(1.0 / 60.0));
}
