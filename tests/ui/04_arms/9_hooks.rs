//! `on enter` that would change the state, and `on update`
//!
//! **Cause:** A hook runs inside a change, so it cannot begin another.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Player(steps: u32) {
        states { Stand: (), Run: () }
        default Stand;
        on enter { Stand => Run }
        on update { Run => { *steps += 1 } }
    }
}

fn main() {}
