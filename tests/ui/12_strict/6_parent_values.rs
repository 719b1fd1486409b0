//! A parent's priority or speed
//!
//! **Cause:** Only leaves report them. A parent's priority is read only by its own `can_exit`.
//!
//! **Mend:** Move it to the leaves.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
#[state(movement_speed_multiplier = 1.0)]
struct Ground;

#[derive(CharacterState, Default)]
#[state(priority = 2)]
struct Air;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Ground { Stand: () }, Air { Fall: () } }
        strict(Stand, Fall);
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
