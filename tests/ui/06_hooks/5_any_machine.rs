//! Matching on a machine's ids in a state for any machine
//!
//! **Cause:** With `Change<impl Machine>` the ids could be those of any machine.
//!
//! **Mend:** Add `machine = Player` to the state, and take `Change<Player>`. The compiler's
//! advice, to constrain `StateId`, leads to the next error.

use multistate::{Change, CharacterState, Machine, state_machine};

#[derive(CharacterState, Default)]
#[state(can_exit(change))]
struct Slide;

impl Slide {
    fn can_exit(&self, change: Change<impl Machine>) -> bool {
        matches!(change.next(), PlayerStateId::Stand)
    }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Slide }
        default Stand;
    }
}

fn main() {}
