//! A pattern with the wrong data
//!
//! **Cause:** Only a leaf with data binds a name, and alternatives bind the same one.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), Loading(Level): (), Playing(Level): () }
        default Menu;
        on Start { Menu(level) => Loading(level), _ => {} }
        on Quit { Loading(level) | Playing => { drop(level) } _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
