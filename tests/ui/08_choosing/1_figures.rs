//! A figure in the wrong kind of multi
//!
//! **Cause:** Only a best multi has scores and a `margin`, and each of its members needs a score.
//! Only a random multi has weights.
//!
//! **Mend:** Change the kind, or the figures.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Bite: (), Claw: () }
        multi Plain = [Bite: 2, Claw];
        sequence Combo = [Bite: 4, Claw: 6];
        best multi Urge = [Bite: 0.5, Claw];
        random multi Attack margin(0.1) = [Bite, Claw];
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
