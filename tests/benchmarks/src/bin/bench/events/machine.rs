use multistate_benchmarks::world::Counts;

multistate::state_machine! {
    pub machine Player(counts: Counts) {
        #[derive(Default)]
        states { Empty, Open, Stopped, Playing, Paused }
        default Empty;

        on Play { Stopped => Playing { counts[0] += 1 } _ => {} }
        on OpenClose {
            Open => Empty { counts[1] += 1 }
            Empty => Open { counts[2] += 1 }
            Stopped => Open { counts[3] += 1 }
            Playing => Open { counts[4] += 1 }
            Paused => Open { counts[5] += 1 }
        }
        on Stop {
            Playing => Stopped { counts[6] += 1 }
            Paused => Stopped { counts[7] += 1 }
            _ => {}
        }
        on Detected { Empty => Stopped { counts[8] += 1 } _ => {} }
        on Pause { Playing => Paused { counts[9] += 1 } _ => {} }
        on EndPause { Paused => Playing { counts[10] += 1 } _ => {} }
    }
}

cd_player!(
    Player, PlayerEvent,
    |counts| Self::new(PlayerStates::default(), counts),
    |self, event, counts| self.handle(event, counts)
);
