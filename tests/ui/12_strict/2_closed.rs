//! A leaf with no way out
//!
//! **Cause:** No route leads from it to the default, to `done` or to a `final` leaf.
//!
//! **Mend:** Add a way out, or mark it `final`.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dead: () }
        strict;
        default Stand;
        on Kill { _ => Dead }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
