use multistate_benchmarks::world::Counts;

use super::Event;

pub enum Count {
    C0,
    C1,
    C2,
    C3,
    C4,
    C5,
    C6,
    C7,
    C8,
    C9,
    C10,
}

rust_fsm::state_machine! {
    #[state_machine(input(crate::events::Event), output(crate::events::with_rust_fsm::Count))]
    cd(Empty)

    Empty => { OpenClose => Open [C2], Detected => Stopped [C8] },
    Open => { OpenClose => Empty [C1] },
    Stopped => { Play => Playing [C0], OpenClose => Open [C3] },
    Playing => { OpenClose => Open [C4], Stop => Stopped [C6], Pause => Paused [C9] },
    Paused => { OpenClose => Open [C5], Stop => Stopped [C7], EndPause => Playing [C10] }
}

pub struct Player(cd::StateMachine);

cd_player!(Player, Event, |_| Self(cd::StateMachine::new()), |self, event, counts| {
    if let Ok(Some(count)) = self.0.consume(&event) {
        counts[count as usize] += 1;
    }
});
