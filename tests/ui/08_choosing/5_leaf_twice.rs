//! A leaf that comes twice
//!
//! **Cause:** A sequence could not tell which step it is in, nor a target which figure or sequence
//! the leaf came by.
//!
//! **Mend:** Remove one, or declare a second leaf of the same type.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Windup: (), Smash: (), Spin: () }
        multi Strike = [Smash];
        sequence Flurry = [Smash, Spin, Strike];
        sequence Slam = [Windup, Smash];
        sequence Sweep = [Windup, Spin];
        random multi Attack = [Slam, Sweep];
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
