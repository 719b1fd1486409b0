//! `self.elapsed()` in an arm
//!
//! **Cause:** There `self` is the states struct, and not the machine.
//!
//! **Mend:** Write `timed(time);`, and read `time.elapsed()`.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dash: () }
        timed;
        default Stand;
        on tick { Dash if self.elapsed() > 3 => finish }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
