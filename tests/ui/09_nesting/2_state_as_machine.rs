//! A state in `runs`
//!
//! **Cause:** `runs` takes machines. The compiler says so once for each use of the type.
//!
//! **Mend:** List it as a child of the state, in braces.

use multistate::state_machine;
use multistate_tests::Locomotion;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Alive: () runs(legs: Locomotion) }
        default Alive;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
