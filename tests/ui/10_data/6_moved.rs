//! Data moved out of a state that stays
//!
//! **Cause:** A condition borrows the data, and a lone block has it as `&mut`. Only a change owns
//! it.
//!
//! **Mend:** Move it in a target's block or value.

use multistate::state_machine;

struct Level;

fn store(_: Level) {}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), Playing(Level): () }
        default Menu;
        on Save { Playing(level) => { store(level) } _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
