//! Reflects the hidden fields of a machine that derives `Reflect`: its position and its kept events.
//!
//! Their parts depend on one another, so they are copied, applied and loaded only whole. An editor
//! is shown a struct with the current leaf, and what it writes there is dropped.

mod field;
mod saved;
mod view;
mod whole;

pub use field::Reflected;
