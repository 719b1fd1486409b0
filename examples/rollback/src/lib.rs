//! Two `multistate::platformer::Player`s fight under [ggrs] rollback networking.
//!
//! A machine is a plain value, so `Clone` is all that saving and restoring it takes: its timers,
//! its watcher and a buffered press all come along. [`Simulation::fulfil`] is the whole integration.

mod body;
mod fighter;
mod input;
mod peer;
mod simulation;
mod socket;
mod world;

pub use fighter::Fighter;
pub use input::Input;
pub use peer::{Peer, play_on_loopback};
pub use simulation::{Rules, Simulation};
pub use world::World;
