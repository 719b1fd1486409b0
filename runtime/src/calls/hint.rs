//! What the optimiser is told.

/// Marks its branch as rare. `core::hint::cold_path` would need Rust 1.95.
#[cold]
#[inline(always)]
pub const fn cold_path() {}
