//! Tests of `multistate::platformer`.
//!
//! Each state is tested in a tiny machine named `Alone`, and then in the ready-made `Player`.

#![cfg(test)]

mod body;
mod course;
mod game;
mod random;

mod air_jump;
mod any_input;
mod attack;
mod bad_numbers;
mod building_on;
mod coyote_time;
mod die;
mod flinch;
mod hold_jump;
mod hooks;
mod idle;
mod inheritance;
mod jump_buffer;
mod jump_ends;
mod land;
mod leap;
mod locomotion;
mod movement;
mod moving_ground;
mod player;
mod recorded_play;
mod respawn;
mod settings;
mod take_off;
mod tuning;
mod wall_jump;
mod wall_slide;
