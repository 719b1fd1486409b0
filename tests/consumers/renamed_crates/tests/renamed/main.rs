//! Neither `multistate` nor `serde` is a name here, so any path that the macros assume fails.

mod library;
mod serde_crate;
