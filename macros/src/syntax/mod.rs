//! The pieces of Rust that both macros read.

mod expression;
mod generics;
mod nesting;
mod spacing;
mod spelling;
mod types;
pub(crate) mod words;

pub(crate) use expression::{Ending, expression};
pub(crate) use generics::Generics;
pub(crate) use nesting::{check_brackets, check_phrases};
pub(crate) use spacing::as_written;
pub(crate) use spelling::nearest;
pub(crate) use types::{OpenType, context, first_borrow, parse_type};
