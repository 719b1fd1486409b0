//! A host whose machine is never done
//!
//! **Cause:** A host finishes when all its machines are done, and `Melee` has no arm that says
//! `done`.
//!
//! **Mend:** Add such an arm, or another way out of the host.

use multistate::state_machine;

state_machine! {
    machine Melee {
        #[derive(Default)]
        states { Swing: () }
        default Swing;
    }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Patrol: (), Fight: () runs(melee: Melee) }
        strict;
        default Patrol;
        on Spotted { _ => Fight }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
