//! Tests of `multistate::platformer`.
//!
//! Hooks are private, so each state is tested in a tiny machine named `Alone`, and then in the
//! ready-made `Player`.

#![cfg(test)]

mod body;
mod game;
mod random;

mod air_jump;
mod any_input;
mod as_released;
mod attack;
mod coyote_time;
mod die;
mod flinch;
mod hold_jump;
mod idle;
mod jump_buffer;
mod land;
mod leap;
mod locomotion;
mod movement;
mod player;
mod settings;
mod wall_jump;
mod wall_slide;
