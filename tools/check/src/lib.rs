#![doc = include_str!("../README.md")]
//!
//! Start with [`explore`]. The examples on the other pages start from the `door` and `room` above.

mod coverage;
mod dice;
mod explorer;
mod found;
mod gap;
mod home;
mod machines;
mod model;
mod moves;
mod panics;
mod progress;
mod replay;
mod report;
mod route;
mod search;
mod shape;
mod story;
mod time;
mod trace;
mod trap;
mod walk;

pub use explorer::{Explorer, explore, explore_with};
pub use found::Found;
pub use moves::TraceMove;
pub use progress::Progress;
pub use trace::Trace;
