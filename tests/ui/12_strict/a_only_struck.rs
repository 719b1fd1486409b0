//! A leaf that only a blow ends
//!
//! **Cause:** Being struck by a `_` arm is no way out, and being in the default's list is not being home.
//!
//! **Mend:** End the state, or name it in the arm that is meant to.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Stun: (), Flinch: () lasts(9), Windup: () lasts(9), Recover: () }
        timed;
        strict;
        sequence Slam = [Windup, Recover];
        random multi Attack = [Slam];
        multi Act = [Attack, Stand];
        default Act;
        on Shock { Stand => Stun, _ => {} }
        on Hit { _ => force Flinch }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
