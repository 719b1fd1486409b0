//! A block that never runs
//!
//! **Cause:** The arm's target is already current whenever it matches, so no change happens.
//!
//! **Mend:** Write `reset`, or a lone block.

use multistate::state_machine;

state_machine! {
    machine Player(tries: u8) {
        #[derive(Default)]
        states { Init: () }
        strict;
        default Init;
        on Retry { Init if *tries < 3 => Init { *tries += 1 } _ => {} }
    }
}

fn main() {
    Player::new(PlayerStates::default(), &mut 0);
}
