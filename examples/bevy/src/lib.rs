//! Guards in a yard, each with a `multistate` machine as a Bevy component.
//!
//! [`Guard`] is the machine, [`Ctx`] is what its states borrow from the ECS, and [`GuardPlugin`]
//! ticks it. Other systems send it events with [`TellGuard`], and follow it with [`GuardChanged`].

mod context;
mod guard;
mod plugin;
pub mod scene;
mod states;

pub use context::{Ctx, Intruder, Position, Stamina};
pub use guard::{Guard, GuardEvent, GuardStateId, GuardStates, GuardTarget};
pub use plugin::{GuardChanged, GuardPlugin, GuardSystems, TellGuard};
