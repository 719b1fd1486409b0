//! The tests that run the compiler or cargo.

mod errors;
mod expansion;
mod manual;
mod workspace;
