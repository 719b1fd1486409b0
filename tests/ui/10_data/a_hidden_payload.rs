//! `if let` that would hide a payload
//!
//! **Cause:** What `if let` binds reaches the arm's code, and so does the payload.
//!
//! **Mend:** Rename one.

use multistate::state_machine;

state_machine! {
    machine Player {
        states { Stand: (), Carry(u32): () }
        default Stand;
        on Lift(load: Option<u32>) { _ if let Some(load) = load => Carry(load), _ => {} }
    }
}

fn main() {}
