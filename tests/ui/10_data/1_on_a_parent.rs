//! Data on a parent
//!
//! **Cause:** Only a leaf holds data.
//!
//! **Mend:** Make the children a machine, which the leaf runs with its data as the context.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), InGame(Level): () { Play: (), Pause: () } }
        default Menu;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
