//! The heap is counted, so this is a program of its own with a single test. The browser's tests make
//! the same check at full size.

#[path = "support/hero.rs"]
mod hero;

use multistate_inspect::Inspector;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn memory_stays_flat_as_characters_come_and_go() {
    const BUDGET: usize = 200_000;
    let inspector = Inspector::with_memory(BUDGET);
    let spawn = || (inspector.recorder("Hero").with_values(), hero::hero());
    let mut crowd = [spawn(), spawn(), spawn()];
    let mut peak_over = |frames| {
        HEAP.reset_peak_usage();
        for frame in 0..frames {
            for (recorder, (hero, world)) in &mut crowd {
                hero::play(frame, recorder, hero, world);
            }
            crowd[0] = spawn();
            drop(spawn());
            inspector.next_frame();
        }
        HEAP.peak_usage()
    };
    let (early, late) = (peak_over(1000), peak_over(5000));
    assert!(late < early + early / 10 && late < 2 * BUDGET, "from {early} bytes to {late}");
}
