//! Tests the soft-lock checker against brute force, on the random machines that `build.rs` prints.
//!
//! `MULTISTATE_SEED` and `MULTISTATE_MACHINES` choose other trees of machines, with more and larger cases for each.
//! `-- --nocapture` shows the figures.
#![cfg(test)]

mod blueprint;
mod brute;
mod case;
mod checker_agrees;
mod drawing;
mod journal;
mod planted_locks_are_found;
mod running;
mod slot;
mod subject;
mod tree;
mod whole_language_is_used;
mod world;

mod trees {
    include!(concat!(env!("OUT_DIR"), "/trees.rs"));
}

/// A case with more situations is drawn again, before the checker has seen it.
const MOST_SITUATIONS: usize = if trees::IS_QUICK { 1_000 } else { 15_000 };
