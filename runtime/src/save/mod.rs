//! The save format. The names of the fields in this folder, and their order, are promised for good.

mod by_name;
mod checks;
mod fields;
mod kept;
mod marks;
mod place;
mod position;
mod retired;

pub(crate) use fields::{Lookup, Name, refuse};
pub(crate) use kept::keep;
pub use retired::without_retired;
