//! The pieces of Rust that both macros read: their parsers, and what those find out.
//!
//! syn decides what is a type or a list of generics, and where an expression ends. The later stages
//! get each piece as tokens that are ready to be written, beside the facts that they need.

mod block;
mod expression;
mod extent;
mod fragments;
mod generics;
mod let_chain;
mod nesting;
mod open_type;
mod outline;
mod serde_options;
mod spacing;
mod spelling;
mod types;
pub(crate) mod words;

pub(crate) use block::Block;
pub(crate) use expression::Expression;
pub(crate) use extent::Ending;
pub(crate) use fragments::unlinted;
pub(crate) use generics::Generics;
pub(crate) use let_chain::{Let, Link};
pub(crate) use nesting::{Extent, check_brackets, check_depth};
pub(crate) use open_type::{OpenType, event_lifetime};
pub(crate) use outline::is_expression;
pub(crate) use serde_options::{FieldNames, SerdeOption};
pub(crate) use spelling::nearest;
pub(crate) use types::Type;
