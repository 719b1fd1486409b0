#![doc = include_str!("../README.md")]
//!
//! Start with [`MachinePlugin`]. The examples on the other pages start from the `Door` and `Solid` above,
//! and an empty `app`.

#[cfg(feature = "animation")]
mod animation;
mod commands;
mod context;
mod current;
mod driver;
mod events;
mod fresh;
#[cfg(feature = "ggrs")]
mod ggrs;
#[cfg(feature = "inspect")]
mod inspect;
mod lifecycle;
mod marks;
mod news;
mod orders;
mod plugin;
mod ranking;
#[cfg(feature = "reflect")]
mod reflect;
#[cfg(feature = "sprite")]
mod sprite;
mod telling;
mod tick;
mod witness;

#[cfg(feature = "animation")]
pub use animation::{Poses, PosesPlugin};
pub use commands::MachineCommands;
pub use context::{Call, CallKind, MachineComponent, MachineContext};
pub use current::Current;
pub use events::{Done, Entered, Exited};
pub use fresh::{Fresh, Unstarted, WillStart};
#[cfg(feature = "inspect")]
pub use inspect::{Inspection, InspectorPlugin};
pub use lifecycle::Restoring;
/// The crate of clips, so that a game need not name it as a dependency.
#[cfg(any(feature = "animation", feature = "sprite"))]
pub use multistate_clips;
/// The inspector's own crate, so that a game need not name it as a dependency.
#[cfg(feature = "inspect")]
pub use multistate_inspect;
pub use plugin::{MachinePlugin, MachineSystems};
#[cfg(feature = "sprite")]
pub use sprite::{Clips, ClipsPlugin};

/// What `state_machine!` names in a machine that derives `Reflect`. It is not public API.
#[cfg(feature = "reflect")]
#[doc(hidden)]
pub mod __private {
    pub use serde;

    pub use crate::reflect::Reflected;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
