//! `resume` of a parent with data inside
//!
//! **Cause:** The data is dropped when its leaf is left.
//!
//! **Mend:** Move the leaf out of the parent, or name a leaf.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Game: () { Menu: (), Playing(Level): () }, Away: () }
        default Menu;
        on Back { _ => resume Game }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
