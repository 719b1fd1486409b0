//! An arm that is always refused
//!
//! **Cause:** Each leaf that it matches is `can_exit(never)`, and cannot finish.
//!
//! **Mend:** Say `cancel`, `force` or `finish`.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
#[state(can_exit(never))]
struct Stun;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Stun }
        strict(force Stand);
        default Stand;
        on Hit { _ => force Stun }
        on tick { Stun after(30) => Stand }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
