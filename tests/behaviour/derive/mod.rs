//! `#[derive(CharacterState)]`, mostly with no machine.

mod hooks;
mod ranks;
mod settings;
