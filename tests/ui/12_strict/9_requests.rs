//! A request that code cannot make
//!
//! **Cause:** `strict(..)` lists targets, as `try_set` takes them. A leaf with data is entered only
//! by an arm.
//!
//! **Mend:** Correct the name, or take it off the list.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dead: () final, Carry(u8): () }
        strict(force Daed, Carry);
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
