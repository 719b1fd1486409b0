//! rust-fsm has no parents or hooks, so each transition's output says which hooks to run.

use multistate_benchmarks::world::Trail;

use super::Event;

rust_fsm::state_machine! {
    #[state_machine(input(crate::nested::Event))]
    swimmer(Walk)

    Walk => { Faster => Run [WalkToRun], Slower => Sit [WalkToSit], Splash => Dive [WalkToDive] },
    Run => { Faster => Dive [RunToDive], Slower => Walk [RunToWalk] },
    Sit => { Faster => Walk [SitToWalk], Splash => Dive [SitToDive] },
    Dive => { Slower => Sit [DiveToSit], Splash => Run [DiveToRun] }
}

pub struct Swimmer(swimmer::StateMachine);

impl Swimmer {
    #[inline(always)]
    fn handle(&mut self, event: Event, trail: &mut Trail) {
        let Ok(Some(output)) = self.0.consume(&event) else { return };
        match output {
            swimmer::Output::WalkToRun => cross!(trail, [4], [5]),
            swimmer::Output::RunToDive => cross!(trail, [5, 3, 2, 1], [8, 9, 10, 11]),
            swimmer::Output::SitToWalk => cross!(trail, [7, 6], [3, 4]),
            swimmer::Output::WalkToSit => cross!(trail, [4, 3], [6, 7]),
            swimmer::Output::RunToWalk => cross!(trail, [5], [4]),
            swimmer::Output::DiveToSit => cross!(trail, [11, 10, 9, 8], [1, 2, 6, 7]),
            swimmer::Output::WalkToDive => cross!(trail, [4, 3, 2, 1], [8, 9, 10, 11]),
            swimmer::Output::SitToDive => cross!(trail, [7, 6, 2, 1], [8, 9, 10, 11]),
            swimmer::Output::DiveToRun => cross!(trail, [11, 10, 9, 8], [1, 2, 3, 5]),
        }
    }
}

swimmer!(
    Swimmer,
    Event,
    |trail| {
        cross!(trail, [], [1, 2, 3, 4]);
        Self(swimmer::StateMachine::new())
    },
    |self, event, trail| self.handle(event, trail)
);
