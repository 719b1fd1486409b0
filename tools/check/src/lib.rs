//! Finds soft-locks in [`multistate`] machines, by running the real machine and the real guards
//! through every order of inputs.
//!
//! ```
//! use multistate::state_machine;
//! use multistate_check::explore;
//!
//! #[derive(Clone, Debug)]
//! struct Room { has_power: bool }
//!
//! state_machine! {
//!     #[derive(Clone, Debug)]
//!     machine Door(room: Room) {
//!         #[derive(Default)]
//!         states { Shut: (), Open: (), Jammed: () }
//!         default Shut;
//!
//!         #[derive(Clone, Debug)]
//!         enum DoorEvent;
//!         on Push { Shut => Open, _ => {} }
//!         on tick { Open if !room.has_power => Jammed, Open after(3) => finish }
//!     }
//! }
//!
//! let mut room = Room { has_power: true };
//! let door = Door::new(DoorStates::default(), &mut room);
//! let found = explore(door, room)
//!     .events([DoorEvent::Push])
//!     .vary("the power fails", |room| room.has_power = false)
//!     .vary("the power is back", |room| room.has_power = true)
//!     .run();
//!
//! // A test would end with `found.assert_ok()`, which fails here and tells the story.
//! assert_eq!(found.stuck().unwrap().moves(), ["Push", "the power fails", "tick"]);
//! ```
//!
//! A *situation* is a machine and its context. A *move* is one tick, event, request or
//! [`vary`](Explorer::vary). The examples on the other pages start from this `door` and `room`.

mod coverage;
mod dice;
mod explorer;
mod found;
mod gap;
mod home;
mod machines;
mod model;
mod moves;
mod panics;
mod progress;
mod replay;
mod report;
mod route;
mod search;
mod shape;
mod story;
mod time;
mod trace;
mod trap;
mod walk;

pub use explorer::{Explorer, explore, explore_with};
pub use found::Found;
pub use moves::TraceMove;
pub use progress::Progress;
pub use trace::Trace;
