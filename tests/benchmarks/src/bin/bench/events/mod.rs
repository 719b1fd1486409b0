//! A CD player: five states, six events, and eleven transitions that each count.

macro_rules! cd_player {
    ($machine:ty, $event:ty, $($rest:tt)*) => {
        crate::reactor::reactor!($machine, Counts, $event[Play, OpenClose, Stop, Detected, Pause, EndPause], $($rest)*);
    };
}

mod boxed;
mod with_rust_fsm;
mod with_smlang;
mod with_statig;

#[path = "../../../library/event_states.rs"]
mod states;

mod state_first {
    use crate::reactor::state_first as pair;
    include!("hand_written.rs");
}

mod event_first {
    use crate::reactor::event_first as pair;
    include!("hand_written.rs");
}

mod ours {
    use super::states::*;
    include!("machine.rs");
}

mod ours_across_crates {
    use multistate_benchmarks::event_states::*;
    include!("machine.rs");
}

use multistate_benchmarks::world::{Counts, fold};

use crate::contest::{
    Contender, Dice, EVENT_FIRST, HAND_WRITTEN, MULTISTATE, Run, Workload, contender,
};
use crate::reactor::{EVENTS, Reactor};

/// For the contenders that do not generate an event enum.
pub enum Event {
    Play,
    OpenClose,
    Stop,
    Detected,
    Pause,
    EndPause,
}

/// Takes every transition, and ends where it began.
fn cycle(_: Dice) -> Vec<usize> {
    const CYCLE: [usize; 21] = [1, 1, 3, 0, 4, 5, 2, 0, 4, 2, 1, 1, 3, 0, 1, 1, 3, 0, 4, 1, 1];
    CYCLE.into_iter().cycle().take(EVENTS).collect()
}

fn random(mut dice: Dice) -> Vec<usize> {
    (0..EVENTS).map(|_| dice.roll(6)).collect()
}

pub fn workloads() -> [Workload; 2] {
    [("Events, cycle", cycle as fn(Dice) -> _), ("Events, random", random)].map(|(name, script)| {
        let contenders = vec![
            entry::<state_first::Player>(HAND_WRITTEN, script),
            entry::<event_first::Player>(EVENT_FIRST, script),
            entry::<ours::Player>(MULTISTATE, script),
            entry::<ours_across_crates::Player>("across crates", script),
            entry::<with_statig::Machine>("statig", script),
            entry::<with_smlang::StateMachine<with_smlang::Counter>>("smlang", script),
            entry::<with_rust_fsm::Player>("rust-fsm", script),
            entry::<boxed::Player>("Box<dyn State>", script),
        ];
        Workload { name, steps: EVENTS, contenders }
    })
}

fn entry<R: Reactor<Counts>>(name: &'static str, script: fn(Dice) -> Vec<usize>) -> Contender {
    let run = move |dice| -> Run {
        crate::reactor::run::<R, _>(&script(dice), |counts| fold(counts.map(u64::from)))
    };
    contender(name, run)
}
