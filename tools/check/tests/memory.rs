//! The search stays within the memory that it is given. This test has the allocator to itself.

use multistate::state_machine;
use multistate_check::explore;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

state_machine! {
    #[derive(Clone, Debug)]
    machine Rover {
        #[derive(Default)]
        states { Drive: () }
        default Drive;
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Fleet(place: [u32; 8]) {
        #[derive(Default)]
        states { Out: () runs(rover: Rover) }
        default Out;
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Day(log: Vec<u64>) {
        #[derive(Default)]
        states { Dawn: () lasts(900), Noon: () lasts(900), Dusk: () lasts(900), Night: () lasts(900) }
        timed;
        sequence Hours = [Dawn, Noon, Dusk, Night];
        default Hours;
    }
}

fn peak_of<T>(code: impl FnOnce() -> T) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    code();
    HEAP.peak_usage() - before
}

/// One test, since the allocator counts for all threads.
#[test]
fn the_peak_is_below_the_memory_given() {
    and_not_far_below();

    let day = |mut log| explore(Day::new(DayStates::default(), &mut log), log);
    let long_traces = peak_of(|| day(Vec::new()).memory_limit(1 << 20).run().assert_ok());
    assert!(long_traces <= 1 << 20, "{long_traces}");

    let heavy = (0..8).fold(day(vec![0; 1_000]), |explorer, place| {
        explorer.vary("notes", move |log| log[place] += 1)
    });
    let heavy = peak_of(|| assert!(!heavy.memory_limit(2 << 20).run().is_complete()));
    assert!(heavy <= 2 << 20, "{heavy}");
}

fn and_not_far_below() {
    // One axis makes a long thin search, and eight make one that is nearly all queue.
    for axes in [1, 2, 8] {
        for memory in (100_000..600_000).step_by(70_000) {
            let fleet = Fleet::new(FleetStates::default(), &mut [0; 8]);
            let explorer = (0..axes).fold(explore(fleet, [0; 8]), |explorer, axis| {
                explorer.vary("moves", move |place| place[axis] += 1)
            });
            let peak = peak_of(|| assert!(!explorer.memory_limit(memory).run().is_complete()));
            assert!((memory / 4..=memory).contains(&peak), "{peak} of {memory}, with {axes} axes");
        }
    }
}
