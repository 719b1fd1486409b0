//! Drives a [`multistate`] machine from a clock, a source of events, and the current state's job.
//!
//! A *job* is a future whose output is an event, so a failure is an event like any other. It belongs
//! to one stay in one state: a change drops it, and no other event disturbs it.
//!
//! ```
//! use std::pin::pin;
//! use std::task::Poll;
//!
//! use multistate_async::{Driver, TokioClock};
//!
//! multistate::state_machine! {
//!     machine Fetch {
//!         #[derive(Default)]
//!         states { Asking: (), Resting: (), Ready(u32): () }
//!         default Asking;
//!         on Answered(value: u32) { _ => Ready(value) }
//!         on Failed { _ => Resting }
//!         on tick { Asking after(500) => Resting, Resting after(100) => Asking }
//!     }
//! }
//!
//! /// The first request is never answered, and the second fails.
//! async fn ask(requests: &mut u32) -> FetchEvent {
//!     *requests += 1;
//!     match *requests {
//!         1 => std::future::pending().await,
//!         2 => FetchEvent::Failed,
//!         _ => FetchEvent::Answered(42),
//!     }
//! }
//!
//! # #[tokio::main(flavor = "current_thread", start_paused = true)]
//! # async fn main() {
//! let mut driver = Driver::new(Fetch::new(FetchStates::default()), TokioClock::millis());
//! let mut requests = 0;
//! while driver.machine().ready_data().is_none() {
//!     let state = driver.machine().current();
//!     let job = pin!(driver.job(async {
//!         match state {
//!             FetchStateId::Asking => ask(&mut requests).await,
//!             _ => std::future::pending().await,
//!         }
//!     }));
//!     driver.run(job, |_| Poll::Pending, &mut ()).await;
//! }
//! assert_eq!((driver.machine().ready_data(), requests), (Some(&42), 3));
//! # }
//! ```
//!
//! The examples on the other pages start from this machine, as `fetch`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `tokio` | `TokioClock` |
//! | `embassy-time` | `EmbassyClock` |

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
