//! A block that would run at the wrong time
//!
//! **Cause:** `at` runs a block once as a tick passes a moment, and `after` holds in every later tick.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Player(sounds: u32) {
        states { Stand: (), Slash: () }
        default Stand;
        on Hit { Slash at(2) => { *sounds += 1 } _ => {} }
        on tick {
            Slash after(3) => { *sounds += 1 }
            Slash at(9) => Stand,
        }
    }
}

fn main() {}
