//! A buffered event that borrows
//!
//! **Cause:** A kept event outlives the call to `handle`. `&'static` is allowed.
//!
//! **Mend:** Use an owned type, or remove the `buffer`.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: () }
        default Stand;
        on Say(line: &str) buffer(6) { _ => wait }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
