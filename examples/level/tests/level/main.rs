//! Plays the level on the real physics, with no window.

mod clock;
mod enemy;
mod inspector;
mod pilot;
mod slopes;
mod tour;
