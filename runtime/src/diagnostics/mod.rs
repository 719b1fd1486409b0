//! The mistakes that only the compiler can see, and the words in which it reports them.

pub mod listing;
pub(crate) mod order;
pub(crate) mod payload;
pub mod signature;
pub mod strict;
