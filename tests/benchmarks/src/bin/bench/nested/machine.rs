use multistate_benchmarks::world::Trail;

multistate::state_machine! {
    pub machine Swimmer(trail: Trail) {
        #[derive(Default)]
        states {
            Land { Foot { Moving { Walk, Run }, Resting { Sit } } }
            Water { Under { Diving { Dive } } }
        }
        default Walk;

        on Faster { Walk => Run, Run => Dive, Sit => Walk, Dive => {} }
        on Slower { Walk => Sit, Run => Walk, Dive => Sit, Sit => {} }
        on Splash { Walk => Dive, Sit => Dive, Dive => Run, Run => {} }
    }
}

swimmer!(
    Swimmer, SwimmerEvent,
    |trail| Self::new(SwimmerStates::default(), trail),
    |self, event, trail| self.handle(event, trail)
);
