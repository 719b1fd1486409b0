//! Machines and states with parameters.

mod bounds;
mod derives;
mod parameter_as_state;
mod partial_use;
