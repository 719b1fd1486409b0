//! The items that `state_machine!` generates.

mod derives;
mod names;
mod values;
