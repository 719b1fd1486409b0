//! What a machine stores beside its states, and the tables by which saves and tools read it.

pub(crate) mod chore;
pub(crate) mod counters;
pub(crate) mod dice;
pub(crate) mod layout;
pub(crate) mod marks;
pub(crate) mod multi;
pub(crate) mod place;
pub(crate) mod position;
pub(crate) mod slots;
pub(crate) mod stores;
pub(crate) mod survey;
