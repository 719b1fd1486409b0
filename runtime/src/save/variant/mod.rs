//! The enums in a save: leaves, multis, a leaf's data and kept events.
//!
//! In text, data and events are written as JSON would write them, whatever the format: as a name, or
//! as a map from the name to the value. YAML cannot put one enum right inside another, or any inside
//! `flatten`, and TOML would drop a variant whose value is `None`.

mod reading;
mod writing;

pub(super) use reading::{Form, Variant};
pub(super) use writing::Plain;
