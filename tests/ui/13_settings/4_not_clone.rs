//! `settings;` with a state that is not `Clone`
//!
//! **Cause:** `retune` works on a copy, so that an error changes nothing.
//!
//! **Mend:** Derive `Clone` on the state.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
struct Dash {
    #[state(setting)]
    speed: f32,
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dash }
        default Stand;
        settings;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
