#![doc = include_str!("../README.md")]
//!
//! Start with [`Sheet`]. The examples on the other pages start from that file, as `art`, and the `knight`.

mod animated;
#[cfg(feature = "aseprite")]
mod aseprite;
mod checking;
#[cfg(feature = "aseprite")]
mod chunks;
mod clip;
mod error;
mod frame;
#[cfg(feature = "json")]
mod json;
mod picture;
#[cfg(feature = "aseprite")]
mod pixels;
mod plays;
#[cfg(any(feature = "aseprite", feature = "json"))]
mod reading;
mod sheet;

pub use animated::{Animated, Cue, Part, Stage, playing};
pub use checking::check_names;
pub use clip::Clip;
pub use error::Error;
pub use frame::{Area, Cell};
pub use picture::Picture;
#[cfg(feature = "aseprite")]
pub use pixels::Pixels;
pub use plays::Plays;
pub use sheet::Sheet;
