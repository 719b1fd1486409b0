//! Runs [`multistate`] machines as Bevy components.
//!
//! Derive `Component` on a machine, add a [`MachinePlugin`] for it, and spawn it [`Fresh`].
//!
//! ```
//! use bevy::prelude::*;
//! use multistate::state_machine;
//! use multistate_bevy::{Fresh, MachineCommands, MachinePlugin};
//!
//! state_machine! {
//!     #[derive(Component)]
//!     machine Door {
//!         #[derive(Default)]
//!         states { Shut: (), Open: () }
//!         default Shut;
//!         on Pushed { _ => Open }
//!         on tick { Open after(30) => finish }
//!     }
//! }
//!
//! #[derive(Component, Default)]
//! struct Solid;
//!
//! let mut app = App::new();
//! app.add_plugins(MachinePlugin::<Door>::new().mark::<Solid>(DoorStateId::Shut));
//!
//! let mut door = app.world_mut().spawn(Fresh::<Door>::default());
//! assert!(door.contains::<Solid>());
//! door.handle::<Door>(DoorEvent::Pushed);
//! assert!(!door.contains::<Solid>());
//! ```
//!
//! The other examples start from this `Door`, this `Solid` and an empty `app`. The manual is
//! `docs/bevy.md` in the repository.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `reflect`, on by default | `#[derive(Reflect)]` on a machine, for editors and scenes |
//! | `inspect` | `InspectorPlugin`, which records every machine for `multistate-inspect` |
//! | `ggrs` | `MachinePlugin::with_ggrs`, for rollback under `bevy_ggrs` |
//! | `sprite` | `ClipsPlugin`, which shows a machine's clip on its `Sprite` |
//! | `animation` | `PosesPlugin`, which drives an `AnimationPlayer` from a machine |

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
