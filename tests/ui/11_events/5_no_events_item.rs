//! `on _` or named fields with no `events`
//!
//! **Cause:** The generated enum has just the declared events, as tuple variants.
//!
//! **Mend:** Add `events Input;`, or name the event and use parentheses.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: () }
        default Stand;
        on Aim { angle: f32 } { _ => {} }
        on _ { _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
