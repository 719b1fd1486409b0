//! News that the inner machine cannot give
//!
//! **Cause:** After the dot comes one of its leaves, or `done` with the type that follows `->` in its header.
//!
//! **Mend:** Correct the name or the type.

use multistate::state_machine;

state_machine! {
    machine Dial -> u16 {
        #[derive(Default)]
        states { Waiting: (), Slow: () }
        default Waiting;
        on Greeted(port: u16) { _ => done(port) }
    }
}

state_machine! {
    machine Client {
        states { Offline: (), Opening: () runs(dial: Dial) }
        default Offline;
        on dial.Slwo { _ => Offline }
        on dial.done(_port: String) { _ => Offline }
        on Poke { Opening => pass(dial.Greted(80)), _ => {} }
    }
}

fn main() {}
