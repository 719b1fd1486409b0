//! For the build scripts that write random machines.

use std::env::{self, VarError};

/// The number in this environment variable, if it is set.
pub(crate) fn setting(name: &str) -> Option<u64> {
    println!("cargo::rerun-if-env-changed={name}");
    match env::var(name) {
        Err(VarError::NotPresent) => None,
        value => match value.ok().and_then(|text| text.parse().ok()) {
            None => panic!("{name} must be a whole number"),
            number => number,
        },
    }
}
