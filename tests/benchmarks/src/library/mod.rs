//! What the contenders share, and a copy of our states that lives in another crate than its machine.

pub mod crowd_states;
pub mod event_states;
pub mod nested_states;
pub mod world;

// The files of states are also compiled into the binary, so they name this crate from outside.
extern crate self as multistate_benchmarks;
