//! The tests that run the compiler or cargo.

mod errors;
mod expansion;
mod workspace;
