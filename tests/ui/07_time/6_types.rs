//! A time that is no `u32`
//!
//! **Cause:** `lasts`, `cooldown` and `every` take a `u32`, and `during` a range of them.
//!
//! **Mend:** Count in frames, or in a small unit such as milliseconds.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dash: () lasts(0.15), Roll: () cooldown(1.5) }
        timed by updates;
        default Stand;
        on tick {
            Dash during(3) => {}
            Dash during(0.1..0.2) => {}
            Roll every(0.5) => {}
        }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
