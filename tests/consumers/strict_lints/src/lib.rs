//! A thermostat in a crate that tolerates no warning.
//!
//! The lints are forbidden where possible, so the macros cannot get by with an `#[allow]`. With no
//! `std`, allocator or feature, the crate also builds for bare metal.

#![no_std]
#![forbid(unsafe_code, missing_docs, unreachable_pub, unused)]
#![forbid(rust_2018_idioms, nonstandard_style, let_underscore_drop)]
#![forbid(unused_qualifications, unused_results, unused_import_braces)]
#![forbid(trivial_casts, trivial_numeric_casts, single_use_lifetimes, unused_lifetimes)]
#![forbid(missing_debug_implementations, redundant_lifetimes, unnameable_types)]
#![forbid(clippy::all, clippy::pedantic, clippy::nursery)]
#![forbid(rustdoc::all)]
#![deny(warnings)]

mod barely_used;
pub mod boiler;
mod fan;
pub mod lint_bait;
pub mod probe;
pub mod states;
pub mod thermostat;

pub use barely_used::first_light;
pub use fan::fan_speeds;
