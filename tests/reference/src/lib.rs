//! A differential test of `multistate`: random machines against an interpreter of the manual.
//!
//! The interpreter was written from the rules alone and shares no code with the library, so where
//! the two agree, the library does what the rules say.
//!
//! 1. `generator` turns a seed into a valid `Declaration`, with any machines that it runs.
//! 2. The build script prints it with `source`, and it is compiled like any user's machine.
//! 3. A random `script` drives both that machine (`compiled`) and the `interpreter`, each in a
//!    `World` of its own that answers the guards and logs every call. On the way the machine is
//!    cloned, saved and loaded.
//! 4. After each step the calls, the reply and the status must be equal.
//!
//! | Command | Compares |
//! |---|---|
//! | `cargo test -p multistate-reference` | the quick set: the 32 `QUICK_SEEDS` |
//! | `MULTISTATE_MACHINES=250 cargo test -p multistate-reference` | seeds 0 to 249 |
//! | `MULTISTATE_SEED=700 MULTISTATE_MACHINES=1 cargo test -p multistate-reference` | seed 700 |
//! | `.ci/strict` | the errors of `strict` with what the interpreter and the checker can reach |
//!
//! The first 16 of every 64 seeds use only the core of the language. Other tests show that the
//! quick set has every construct, and that its scripts apply every rule in `coverage`. If a
//! change to the generator fails them, put in a seed that has what is missing.
//!
//! A failure prints the seed, the declaration and the step. Add `-- --nocapture` to see how much a
//! passing run compared.

#![cfg(test)]

mod compiled;
mod coverage;
mod declaration;
mod generator;
mod interpreter;
mod log;
mod prize;
mod random;
mod record;
mod script;
mod source;
mod tests;
mod world;
