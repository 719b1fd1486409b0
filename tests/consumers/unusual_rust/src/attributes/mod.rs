//! Attributes, wherever the grammar has them.

mod conditional;
mod on_parameters;
mod passed_on;
