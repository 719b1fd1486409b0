//! A state named like an action
//!
//! **Cause:** In an arm, `done` and `pass` are actions.
//!
//! **Mend:** Give it a capital.

use multistate::state_machine;

state_machine! {
    machine Job {
        states { Busy: (), done: () }
        default Busy;
    }
}

fn main() {}
