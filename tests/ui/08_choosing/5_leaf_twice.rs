//! A leaf that comes twice
//!
//! **Cause:** A target could not tell which figure the leaf came by.
//!
//! **Mend:** Remove one, or declare a second leaf of the same type.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Smash: (), Spin: () }
        multi Strike = [Smash];
        random multi Attack = [Smash, Spin, Strike];
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
