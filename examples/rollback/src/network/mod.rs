//! All that knows of ggrs.

mod peer;
mod simulation;
mod socket;

pub use peer::{Peer, play_on_loopback};
pub use simulation::{Rules, Simulation};
