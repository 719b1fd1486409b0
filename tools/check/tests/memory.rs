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

#[test]
fn the_peak_is_below_the_memory_given_and_not_far_below() {
    // One axis makes a long thin search, and eight make one that is nearly all queue.
    for axes in [1, 2, 8] {
        for memory in (100_000..600_000).step_by(70_000) {
            let fleet = Fleet::new(FleetStates::default(), &mut [0; 8]);
            let explorer = (0..axes).fold(explore(fleet, [0; 8]), |explorer, axis| {
                explorer.vary("moves", move |place| place[axis] += 1)
            });
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            assert!(!explorer.memory_limit(memory).run().is_complete());
            let peak = HEAP.peak_usage() - before;
            assert!((memory / 4..=memory).contains(&peak), "{peak} of {memory}, with {axes} axes");
        }
    }
}
