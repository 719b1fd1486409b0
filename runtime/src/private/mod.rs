//! What generated code names. None of it is public API: the macros are pinned to this version.
//!
//! The macros write only what differs between machines: the tables of [`Layout`], the `match`es of
//! [`Storage`] and [`Dispatch`], and the user's arms. What happens when is in `crate::rules`.

mod dispatch;
mod hooks;
mod inner_machine;
mod layout;
pub mod listing;
mod multi;
mod names;
mod order;
mod payload;
mod range;
pub mod signature;
mod stores;
pub mod strict;

pub use self::dispatch::*;
pub use self::hooks::*;
pub use self::inner_machine::*;
pub use self::layout::*;
pub use self::multi::*;
pub use self::names::*;
pub use self::order::*;
pub use self::payload::*;
pub use self::range::*;
pub use self::stores::*;
pub use crate::__tools::Surveyor;
pub use crate::position::{Place, Position};
pub use crate::rules::Manner::{Cancel, Force, Reset, Set};
pub use crate::rules::*;
#[cfg(feature = "serde")]
pub use crate::save::without_retired;
#[cfg(feature = "serde")]
pub use crate::settings::door::*;

// Generated code reaches all that it names through this module, so it needs no prelude.
pub use crate::explanation::Answer;
pub use crate::graph::build as graph;
pub use crate::{
    Buffering, Change, CharacterState, Drive, Explanation, Graph, Id, Machine, MultiKind, Outcome,
    ParseNameError, Refusal, Restart, Target, Timed, Timing,
};
pub use core::convert::{From, Into};
pub use core::default::Default;
pub use core::fmt::{self, Formatter};
pub use core::iter::IntoIterator;
pub use core::marker::{PhantomData, Sized};
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, f32, i32, i128, str, u8, u16, u32, u64, usize};
pub use core::result::Result;
pub use core::str::FromStr;

/// Hides the user's constants and unit structs that are named like the output's locals.
///
/// Those would turn a parameter into a pattern. A function of the same name does not, and a glob
/// import of these shadows the user's in the one scope that holds none of their expressions.
pub mod locals {
    macro_rules! locals {
        ($($name:ident)*) => { $(pub const fn $name() {})* };
    }

    locals! {
        call change chore command context data deserializer event f index leaf listener machine name
        number position priority seed slots state states step surveyor target
        targets turn visit
    }
}
