//! Machines and states with parameters.

mod bounds;
mod derives;
mod linked;
mod parameter_as_state;
mod partial_use;
