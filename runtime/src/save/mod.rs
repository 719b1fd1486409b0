//! The save format. The names of the fields in this folder, and their order, are promised for good.
//!
//! Loading always fits what it reads to the present declaration, and notes the first thing that it
//! had to drop or fill in. If the save has that declaration's fingerprint, the note is an error.

mod by_name;
mod debts;
pub(crate) mod digest;
mod fields;
pub(crate) mod forward;
mod grown;
mod kept;
#[doc(hidden)]
pub(crate) mod machine;
mod marks;
pub(crate) mod names;
#[doc(hidden)]
pub(crate) mod nothing;
mod oddity;
pub(crate) mod older;
mod place;
mod position;
mod states;
mod summary;
mod variant;

pub(crate) use fields::{Lookup, Name, refuse};
pub(crate) use kept::keep;
