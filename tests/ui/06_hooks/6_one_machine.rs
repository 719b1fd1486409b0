//! A hook for one machine in a state for any
//!
//! **Cause:** The hook takes a `Change` that only `Player` makes, but the state does not say that it
//! belongs to `Player`.
//!
//! **Mend:** Add `machine = Player` to the state, and take `Change<Player>`.

use multistate::{Change, CharacterState, Machine, state_machine};

#[derive(CharacterState, Default)]
#[state(can_exit(change))]
struct Slide;

impl Slide {
    fn can_exit(&self, change: Change<Player>) -> bool {
        change.next() == PlayerStateId::Stand
    }
}

#[derive(CharacterState, Default)]
#[state(can_exit(change))]
struct Roll;

impl Roll {
    fn can_exit(&self, change: Change<impl Machine<StateId = PlayerStateId>>) -> bool {
        change.next() == PlayerStateId::Stand
    }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Slide, Roll }
        default Stand;
    }
}

fn main() {}
