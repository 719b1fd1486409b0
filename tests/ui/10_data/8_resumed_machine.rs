//! `resume` of a machine with data
//!
//! **Cause:** A stop drops the data, and only an arm can make it again.
//!
//! **Mend:** Write `pause`, which keeps the machine as it is.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Game {
        #[derive(Default)]
        states { Menu: (), Playing(Level): () }
        default Menu;
    }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Here: () runs(resume game: Game), Away: () }
        default Here;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
