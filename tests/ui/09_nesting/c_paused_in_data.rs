//! A paused machine in its host's data
//!
//! **Cause:** A paused machine is stopped later, and needs its context then.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Round(score: u32) {
        #[derive(Default)]
        states { Playing: () }
        default Playing;
    }
}

state_machine! {
    machine Game {
        states { Title: (), Match(u32): () runs(pause round: Round with Match) }
        default Title;
        on Begin { _ => Match(0) }
    }
}

fn main() {}
