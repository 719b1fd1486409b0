//! Durations, windows, cooldowns and buffers with a slot of their own.

mod apart;
mod cooldowns;
mod counting;
mod lasts;
mod once;
mod parent_clocks;
mod timing;
mod windows;
