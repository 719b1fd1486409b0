//! The macros' output must fit whatever a user's crate looks like.
//!
//! Half of each test is that it compiles with no warning. The other half drives the machine, to
//! show that every name and type ended up meaning what its author meant.

#![cfg(test)]

mod attributes;
mod contexts;
mod expressions;
mod generics;
mod hooks_from_traits;
mod hosts;
mod names;
mod payloads;
mod places;
mod punctuation;
mod states;
mod types;
