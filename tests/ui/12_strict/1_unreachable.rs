//! A leaf that nothing can enter
//!
//! **Cause:** No arm leads to it, and `strict` says that code does not ask for it.
//!
//! **Mend:** Add an arm, or list it in `strict(..)`.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Run: (), Swim: () }
        strict;
        default Stand;
        on Go { _ => Run }
        on Stop { _ => Stand }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
