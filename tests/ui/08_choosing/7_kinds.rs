//! The words before a multi, in the wrong order
//!
//! **Cause:** They are `auto`, then `best` or `random`, then `multi`. A sequence has none.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Bite: (), Claw: () }
        auto sequence Combo = [Bite, Claw];
        random Attack = [Bite, Claw];
        best auto multi Urge = [Bite: 1, Claw: 2];
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
