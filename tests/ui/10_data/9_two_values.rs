//! A leaf with two values
//!
//! **Cause:** A leaf holds one.
//!
//! **Mend:** Use a tuple or a struct.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), Playing(Level, u32): () }
        default Menu;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
