//! `done` with a value that the header does not declare, or without one that it does
//!
//! **Cause:** A machine with `-> Type` always gives one, and any other never does.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Dial -> u16 {
        states { Waiting: () }
        default Waiting;
        on Timeout { _ => done }
    }
}

state_machine! {
    machine Job {
        states { Busy: () }
        default Busy;
        on Quit { _ => done(1) }
    }
}

state_machine! {
    machine Roll -> u8 {
        states { Spinning: () }
        default Spinning;
        on Land { _ => done("six") }
    }
}

fn main() {}
