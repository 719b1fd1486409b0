//! Where a machine may be declared, and by whom.

mod from_macros;
mod nesting;
mod visibility;
