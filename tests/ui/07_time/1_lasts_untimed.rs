//! `lasts` with no `timed` item
//!
//! **Cause:** There are two ways to count, which differ by a frame, so the machine must say which
//! it uses.
//!
//! **Mend:** Add `timed by updates;` for frame data, or `timed;` for timeouts.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dash: () lasts(9), Roll: () lasts(20) }
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
