//! The time and the peak heap of whole searches of a hero, and of one that is cut at a million
//! situations, or at the number on the command line.

#![allow(dead_code, reason = "the machines are shared with the tests")]

#[path = "../tests/behaviour/hero.rs"]
mod hero;
#[path = "../tests/behaviour/knight.rs"]
mod knight;

use std::time::Instant;

use cpu_time::ProcessTime;
use multistate::Machine;
use multistate_check::Found;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn measure<M: Machine>(name: &str, search: impl Fn() -> Found<M>) {
    HEAP.reset_peak_usage();
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    let found = search();
    let (wall, cpu) = (wall.elapsed().as_secs_f32(), cpu.elapsed().as_secs_f32());
    let (situations, heap) = (found.situations(), HEAP.peak_usage_as_mb());
    let verdict = (found.is_complete(), found.stuck().is_some());
    println!(
        "{name}: {situations} situations, {wall:.2} s, {cpu:.2} s of CPU, {heap:.0} MiB, (complete, stuck) = {verdict:?}"
    );
}

fn main() {
    let knight = |has_bug| knight::knight(has_bug).on_progress(|_| {});
    measure("A whole hero", || knight(false).run());
    measure("The same on all cores", || knight(false).par_run());
    measure("The same with a soft-lock", || knight(true).par_run());
    let limit = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1_000_000);
    let endless = hero::scoring_hero().limit(limit).exact_limit(limit).on_progress(|_| {});
    measure("A world that never repeats", || endless.par_run());
}
