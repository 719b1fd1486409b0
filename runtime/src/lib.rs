#![doc = include_str!("../README.md")]
//!
//! Start with [`state_machine!`] and [`#[derive(CharacterState)]`](derive@CharacterState). The examples
//! on the other pages start from the `player` above, on the ground, and its `hero`.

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
#[doc = include_str!("doc/methods.md")]
///
pub use multistate_macros::state_machine;
