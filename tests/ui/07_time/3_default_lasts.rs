//! A default inside a parent that lasts
//!
//! **Cause:** The default would not leave the parent, which would then finish in every tick.
//!
//! **Mend:** Move the default out of the parent, or move `lasts` to a leaf.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Awake: () lasts(600) { Stand: (), Walk: () }, Asleep: () }
        timed;
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
