//! Soft-locks that `strict` rejects. Without it they compile, and the search finds them too.

mod dead_end;
mod orphan;
mod parents_priority;
mod refused_timer;
mod shut_out;
mod skipped_block;
