#![doc = include_str!("../README.md")]
//!
//! Start with [`Driver`]. The examples on the other pages start from the machine above, as `fetch`.

#![no_std]

mod clock;
mod driver;
#[cfg(feature = "embassy-time")]
mod embassy_clock;
mod job;
#[cfg(feature = "tokio")]
mod tokio_clock;
mod waiting;

pub use clock::{Clock, Frames};
pub use driver::Driver;
#[cfg(feature = "embassy-time")]
pub use embassy_clock::EmbassyClock;
pub use job::{End, Job};
#[cfg(feature = "tokio")]
pub use tokio_clock::TokioClock;
