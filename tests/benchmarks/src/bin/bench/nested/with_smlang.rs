//! smlang has no parents, so each transition's action runs the hooks that it crosses.

use multistate_benchmarks::world::Trail;

smlang::statemachine! {
    temporary_context: &mut Trail,
    transitions: {
        *Walk + Faster / walk_to_run = Run,
        Run + Faster / run_to_dive = Dive,
        Sit + Faster / sit_to_walk = Walk,
        Walk + Slower / walk_to_sit = Sit,
        Run + Slower / run_to_walk = Walk,
        Dive + Slower / dive_to_sit = Sit,
        Walk + Splash / walk_to_dive = Dive,
        Sit + Splash / sit_to_dive = Dive,
        Dive + Splash / dive_to_run = Run,
    }
}

pub struct Hooks;

macro_rules! actions {
    ($($name:ident $exits:tt $entries:tt)*) => {$(
        fn $name(&mut self, trail: &mut Trail) -> Result<(), ()> {
            cross!(trail, $exits, $entries);
            Ok(())
        }
    )*};
}

impl StateMachineContext for Hooks {
    actions! {
        walk_to_run [4] [5]
        run_to_dive [5, 3, 2, 1] [8, 9, 10, 11]
        sit_to_walk [7, 6] [3, 4]
        walk_to_sit [4, 3] [6, 7]
        run_to_walk [5] [4]
        dive_to_sit [11, 10, 9, 8] [1, 2, 6, 7]
        walk_to_dive [4, 3, 2, 1] [8, 9, 10, 11]
        sit_to_dive [7, 6, 2, 1] [8, 9, 10, 11]
        dive_to_run [11, 10, 9, 8] [1, 2, 3, 5]
    }
}

swimmer!(
    StateMachine<Hooks>,
    Events,
    |trail| {
        cross!(trail, [], [1, 2, 3, 4]);
        Self::new(Hooks)
    },
    |self, event, trail| self.process_event(trail, event)
);
