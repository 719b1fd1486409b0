//! A leaf that nothing can enter
//!
//! **Cause:** No arm leads to it, and `strict` says that code does not ask for it.
//!
//! **Mend:** Add an arm, or list it in `strict(..)`. For a step of a sequence, let the one before it finish.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Run: (), Swim: (), Aim: (), Shoot: () lasts(2) }
        timed by updates;
        strict;
        sequence Attack = [Aim, Shoot];
        default Stand;
        on Go { _ => Run }
        on Fire { _ => Attack }
        on Stop { _ => Stand }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
