//! The small functions and traits that a machine's generated code calls.
//!
//! None of them decides what happens when: that is written out for each machine, by the macro.

pub(crate) mod clocks;
pub(crate) mod data;
pub(crate) mod foresight;
pub(crate) mod hint;
pub(crate) mod hooks;
pub(crate) mod inner;
pub(crate) mod kept;
pub(crate) mod names;
pub(crate) mod ranking;
pub(crate) mod relay;
pub(crate) mod report;
pub(crate) mod search;
pub(crate) mod spans;
pub(crate) mod user_code;
