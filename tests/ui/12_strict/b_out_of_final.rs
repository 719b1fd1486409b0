//! A `_` that leads out of a `final` leaf
//!
//! **Cause:** The arm also matches the leaf that is meant to be the end.
//!
//! **Mend:** Name that leaf, whether it is to stay or to be left.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Flinch: () lasts(9), Dead: () final }
        timed;
        strict;
        default Stand;
        on Kill { _ => Dead }
        on Hit { _ => Flinch }
        on Respawn { Dead => Stand, _ => reset Stand }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
