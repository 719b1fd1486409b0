//! Any machine can be a host, and any can be run by one.

mod conditional;
mod generics;
mod lifetimes;
mod other_crates;
