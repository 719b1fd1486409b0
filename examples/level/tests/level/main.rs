//! Plays the level on the real physics, with no window.

mod art;
mod boss;
mod checked;
mod clock;
mod enemy;
mod inspector;
mod mashing;
mod moves;
mod pilot;
mod platforms;
mod route;
mod settings;
mod slopes;
mod tour;
