//! Guards in a yard, each with a `multistate` machine as a Bevy component.
//!
//! [`Guard`] is the machine, and [`Ctx`] is what its states borrow from the ECS. The plugin of
//! `multistate-bevy` drives it: see [`scene::headless_app`].

mod context;
mod guard;
pub mod scene;
mod states;

pub use context::{Ctx, Intruder, Position, Stamina};
pub use guard::{Chasing, Guard, GuardEvent, GuardStateId, GuardStates, GuardTarget};
