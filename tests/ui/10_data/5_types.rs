//! Data of the wrong type
//!
//! **Cause:** The value has the leaf's type, and alternatives bind the same type.
//!
//! **Mend:** As the compiler says, or give each leaf its own arm.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), Loading(u8): (), Playing(Level): () }
        default Menu;
        on Start { _ => Playing(3) }
        on Quit { Loading(level) | Playing(level) => { let _ = level; } _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
