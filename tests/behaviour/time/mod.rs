//! Durations, windows, cooldowns and buffers with a slot of their own.

mod apart;
mod cooldowns;
mod counting;
mod lasts;
mod markers;
mod once;
mod parent_clocks;
mod random_lasts;
mod scale;
mod timing;
mod windows;
