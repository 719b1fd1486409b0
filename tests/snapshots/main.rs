//! What the compiler prints for `ui`, and what the macros write for `expand`, match their snapshots.

mod errors;
mod expansion;
