//! Attributes, wherever the grammar has them.

mod conditional;
mod passed_on;
