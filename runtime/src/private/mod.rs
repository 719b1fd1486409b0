//! What generated code calls. None of it is public API: the macros are pinned to this version.
//!
//! The macros write only what differs between machines: the `match`es that implement [`Layout`],
//! [`Storage`] and [`Dispatch`], and the user's arms. The rules of changing state are here, once.
//!
//! Small functions are `inline(always)` so that unoptimised builds, in which games are played
//! while they are made, do not pay for a call to each.

mod aim;
mod buffer;
mod dispatch;
mod hooks;
mod layout;
mod manner;
mod names;
mod order;
pub mod outlined;
mod position;
mod range;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod search;
pub mod signature;
#[cfg(feature = "tracing")]
mod trace;

pub use self::aim::*;
pub use self::buffer::*;
pub use self::dispatch::*;
pub use self::hooks::*;
pub use self::layout::*;
pub use self::manner::*;
pub use self::names::*;
pub use self::order::*;
pub use self::position::*;
pub use self::range::*;
pub use self::rules::*;
pub(crate) use self::search::{Search, Witness};

// Generated code reaches all that it names through this module, so it needs no prelude.
pub use crate::explanation::Answer;
pub use crate::graph::build::*;
pub use crate::{
    ArmAction, Buffering, Change, CharacterState, Drive, Explanation, Flow, Graph, Id, Machine,
    Outcome, ParseNameError, Refusal, Target, Timed,
};
pub use core::convert::{From, Into};
pub use core::default::Default;
pub use core::iter::IntoIterator;
pub use core::marker::PhantomData;
pub use core::ops::ControlFlow::Break;
pub use core::option::Option::{self, None, Some};
pub use core::result::Result;
pub use core::{fmt, str::FromStr};
