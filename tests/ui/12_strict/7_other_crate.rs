//! The same, through an alias and another crate
//!
//! **Cause:** The analysis follows a state's type. Here the timer cannot get out of
//! `can_exit(never)`: the arm is idle, and so the leaf is closed.
//!
//! **Mend:** Say `finish`, which mends both.

use multistate::state_machine;

type Dazed = multistate_tests::Stun;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dazed }
        strict;
        default Stand;
        on Hit { _ => force Dazed }
        on tick { Dazed after(30) => Stand }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
