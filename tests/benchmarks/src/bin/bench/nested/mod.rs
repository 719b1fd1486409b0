//! Leaves three parents deep, with an entry and an exit hook at each level.

macro_rules! swimmer {
    ($machine:ty, $event:ty, $($rest:tt)*) => {
        crate::reactor::reactor!($machine, Trail, $event[Faster, Slower, Splash], $($rest)*);
    };
}

/// The hooks of one transition, written out: the states that it exits, and those that it enters.
macro_rules! cross {
    ($trail:ident, [$($exit:literal),*], [$($entry:literal),*]) => {{
        $($trail.exit($exit);)*
        $($trail.enter($entry);)*
    }};
}

mod boxed;
mod with_rust_fsm;
mod with_smlang;
mod with_statig;

#[path = "../../../library/nested_states.rs"]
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
    use multistate_benchmarks::nested_states::*;
    include!("machine.rs");
}

use multistate_benchmarks::world::Trail;

use crate::contest::{Dice, EVENT_FIRST, HAND_WRITTEN, MULTISTATE, Run, Workload, contender};
use crate::reactor::{EVENTS, Reactor};

/// For the contenders that do not generate an event enum.
pub enum Event {
    Faster,
    Slower,
    Splash,
}

pub fn workload() -> Workload {
    let contenders = vec![
        contender(HAND_WRITTEN, run::<state_first::Swimmer>),
        contender(EVENT_FIRST, run::<event_first::Swimmer>),
        contender(MULTISTATE, run::<ours::Swimmer>),
        contender("across crates", run::<ours_across_crates::Swimmer>),
        contender("statig", run::<with_statig::Machine>),
        contender("smlang", run::<with_smlang::StateMachine<with_smlang::Hooks>>),
        contender("rust-fsm", run::<with_rust_fsm::Swimmer>),
        contender("Box<dyn State>", run::<boxed::Swimmer>),
    ];
    Workload { name: "Nested", steps: EVENTS, contenders }
}

fn run<R: Reactor<Trail>>(mut dice: Dice) -> Run {
    let script: Vec<_> = (0..EVENTS).map(|_| dice.roll(3)).collect();
    crate::reactor::run::<R, _>(&script, |trail| trail.0)
}
