//! Records [`multistate`] machines, and shows them in a browser: live, or from one HTML file.
//!
//! Make an [`Inspector`], and drive each machine through a [`Recorder`].
//!
//! ```
//! use multistate::state_machine;
//! use multistate_inspect::Inspector;
//!
//! state_machine! {
//!     #[derive(Debug)]
//!     machine Door {
//!         #[derive(Default)]
//!         states { Shut: (), Open: () }
//!         default Shut;
//!         on Pushed { _ => Open }
//!         on tick { Open after(30) => finish }
//!     }
//! }
//!
//! let inspector = Inspector::new();
//! # #[cfg(feature = "server")]
//! let _server = inspector.serve(0)?; // prints the page's address
//! let mut recorder = inspector.recorder("Front door").with_values();
//!
//! let mut door = Door::new(DoorStates::default());
//! recorder.handle(&mut door, DoorEvent::Pushed, &mut ());
//! for _ in 0..60 {
//!     recorder.tick(&mut door, &mut ());
//!     inspector.next_frame();
//! }
//! assert!(inspector.html().contains("Front door"));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! The other examples start from this `inspector` and this `door`.
//!
//! The feature `server` brings the live page, and `check` brings the checker's traces. Both are on by
//! default. A game that only records and saves needs neither.

mod crash;
mod format;
mod inspector;
mod page;
mod recorder;
#[cfg(feature = "server")]
mod server;
mod store;
mod tape;
#[cfg(feature = "server")]
mod tuning;

pub use crash::SaveOnPanic;
pub use inspector::Inspector;
pub use recorder::Recorder;
#[cfg(feature = "server")]
pub use server::Server;

#[cfg(all(doctest, feature = "server"))]
#[doc = include_str!("../../../docs/inspector.md")]
struct Manual;
