#![doc = include_str!("../README.md")]
//!
//! Start with [`Inspector`]. The examples on the other pages start from the `inspector` and `door` above.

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
