//! The level's simulation. It opens no window, so tests can play it; `main.rs` draws it.
//!
//! Start at [`Game::step`]. The y axis points up, and the units are metres and seconds.

pub mod art;
pub mod boss;
pub mod clock;
pub mod enemy;
pub mod game;
pub mod hero;
pub mod input;
pub mod level;
pub mod physics;
pub mod platform;
pub mod settings;
pub mod watching;

pub use game::{Cue, Game};
pub use rapier2d::math::Vector;
