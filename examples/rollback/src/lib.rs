//! Two `multistate::platformer::Player`s fight each other and an [`Ogre`] under [ggrs] rollback
//! networking.
//!
//! A machine is a plain value, so `Clone` is all that saving and restoring it takes: its timers,
//! watcher, buffered press, dice, cooldowns and inner machines all come along.
//! [`Simulation::fulfil`] is the whole integration.

mod body;
mod fighter;
mod input;
#[cfg(not(target_family = "wasm"))]
mod network;
mod ogre;
mod world;

pub use body::Body;
pub use fighter::Fighter;
pub use input::Input;
#[cfg(not(target_family = "wasm"))]
pub use network::{Peer, Rules, Simulation, play_on_loopback};
pub use ogre::*;
pub use world::World;
