//! An `on tick` arm that shuts a later one out
//!
//! **Cause:** The arms of `on tick` stop at one whose target is already current.
//!
//! **Mend:** Take the leaf out of the pattern.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Fall: () }
        strict;
        default Stand;
        on Land { _ => Stand }
        on tick { _ => Fall, Fall after(30) => finish }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
