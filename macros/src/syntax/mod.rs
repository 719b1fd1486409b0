//! The pieces of Rust that both macros read.
//!
//! Types and expressions stay tokens: we find where they end, and rustc checks what is in them. So
//! we need only syn's cursor and not its syntax tree, which is most of its build time.

mod expression;
mod generics;
mod header;
mod nesting;
mod open_type;
mod spacing;
mod spelling;
mod types;
pub(crate) mod words;

pub(crate) use expression::{Ending, expression};
pub(crate) use generics::Generics;
pub(crate) use header::{generic_parameters, visibility, where_clause};
pub(crate) use nesting::check_brackets;
pub(crate) use open_type::{OpenType, context, first_borrow};
pub(crate) use spacing::as_written;
pub(crate) use spelling::nearest;
pub(crate) use types::{Angles, is_path, parse_type, split_outside_angles};
