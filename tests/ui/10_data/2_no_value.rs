//! A leaf with data where nothing can give it a value
//!
//! **Cause:** Only an arm's `=> Leaf(value)` enters it.
//!
//! **Mend:** Name another leaf there.

use multistate::state_machine;

struct Level;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Menu: (), Loading(Level): (), Playing(Level): (), Paused(Level): () }
        multi Start = [Loading];
        default Playing;
        initial Paused;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
