//! A step that chooses more than once
//!
//! **Cause:** A step is one leaf, or one choice of a leaf. A sequence does not watch.
//!
//! **Mend:** List the inner steps, or use a plain multi.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Windup: (), Smash: (), Recover: () }
        auto multi Idle = [Stand];
        sequence Slam = [Windup, Smash];
        sequence Combo = [Slam, Recover];
        sequence Rest = [Recover, Idle];
        default Idle;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
