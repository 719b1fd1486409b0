//! State machines whose states own their rules, checked and dispatched at compile time.
//!
//! Write each state with [`#[derive(CharacterState)]`](derive@CharacterState), and put them
//! together with [`state_machine!`]. A *multi* is an ordered list whose first willing member is
//! entered, an idea from Animancer's Platformer Game Kit. A member that is always willing hides
//! the ones after it, so it compiles only in last place.
//!
//! ```
//! use multistate::{CharacterState, state_machine};
//!
//! pub struct Hero { grounded: bool, at_wall: bool }
//!
//! #[derive(CharacterState, Default)]
//! #[state(context = Hero, can_enter)]
//! pub struct WallSlide;
//!
//! impl WallSlide {
//!     fn can_enter(&self, hero: &Hero) -> bool { hero.at_wall && !hero.grounded }
//! }
//!
//! state_machine! {
//!     pub machine Player(hero: Hero) {
//!         #[derive(Default)]
//!         states { Locomotion: (), WallSlide, Flinch: () }
//!
//!         auto multi Idle = [WallSlide, Locomotion];
//!         default Idle;
//!
//!         on Hit buffer(6) { Flinch => wait, _ => Flinch }
//!         on tick { Flinch after(12) => finish }
//!     }
//! }
//!
//! let mut hero = Hero { grounded: true, at_wall: true };
//! let mut player = Player::new(PlayerStates::default(), &mut hero);
//! assert_eq!(player.current(), PlayerStateId::Locomotion);
//!
//! hero.grounded = false;
//! player.tick(&mut hero);
//! assert_eq!(player.current(), PlayerStateId::WallSlide);
//! ```
//!
//! The examples on the other pages start from this `player`, on the ground, and its `hero`.
//!
//! # Features
//!
//! All are off by default, and all are `no_std`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `platformer` | The module `platformer`: states and a machine for a 2D character on any physics. |
//! | `serde` | `#[derive(Serialize, Deserialize)]` on a machine, and settings that a file can change. |
//! | `toml`, `json`, `ron` | `serde`, and a method that reads a settings file of that format. Each needs an allocator. |
//! | `tracing` | A `DEBUG` event, with the target `multistate`, for each change and refusal. Needs an allocator. |

#![no_std]

// The platformer is written with our own macros, whose output names this crate.
#[cfg(feature = "platformer")]
extern crate self as multistate;

#[doc(hidden)]
mod calls;
mod change;
#[doc(hidden)]
mod context;
#[doc(hidden)]
mod diagnostics;
mod drive;
mod event_explanation;
mod explanation;
mod graph;
#[doc(hidden)]
mod hook_set;
mod id;
#[doc(hidden)]
mod listener;
mod machine;
#[doc(hidden)]
mod moves;
#[doc(hidden)]
mod note;
mod outcome;
#[doc(hidden)]
mod peek;
#[cfg(feature = "platformer")]
pub mod platformer;
#[doc(hidden)]
mod range;
#[doc(hidden)]
mod reading;
mod refusal;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "serde")]
mod settings;
mod state;
#[doc(hidden)]
mod storage;
mod timing;
mod value;
mod verdict;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
#[doc(hidden)]
#[path = "tools/mod.rs"]
pub mod __tools;

pub use change::Change;
pub use drive::{Drive, due_in, start, stop};
pub use event_explanation::{EventExplanation, explain_event};
pub use explanation::{Candidate, Explanation, Figure};
pub use graph::{
    ArmAction, ArmInfo, BufferInfo, Graph, MachineInfo, MultiInfo, MultiKind, Restart, StateInfo,
};
pub use id::{Id, ParseNameError, Target};
pub use machine::{Buffering, Machine, Timed};
pub use outcome::Outcome;
pub use refusal::{Cause, Refusal};
#[cfg(feature = "serde")]
pub use save::older::OlderSave;
#[cfg(feature = "serde")]
pub use settings::tunable::{SettingInfo, Tunable};
pub use state::{CharacterState, Flow};
pub use timing::Timing;
pub use verdict::Verdict;

/// Makes a type into a state.
///
#[doc = include_str!("doc/states.md")]
///
pub use multistate_macros::CharacterState;

/// Declares a state machine.
///
#[doc = include_str!("doc/machines.md")]
///
#[doc = include_str!("doc/order.md")]
///
pub use multistate_macros::state_machine;
