//! A target with the wrong data
//!
//! **Cause:** A leaf with data takes one value, in place of the arm's block. Other leaves take
//! none.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), Loading(Level): () }
        default Menu;
        on Start { _ => Loading }
        on Retry { _ => reset Loading(Level) { println!("again") } }
        on Quit { _ => Menu(Level) }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
