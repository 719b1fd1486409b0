//! The machines of the larger examples. The program of the same name in `src/bin` plays each one.

pub mod boss;
pub mod client;
pub mod enemies;
pub mod frame_data;
pub mod game_flow;
pub mod legs_and_weapon;
pub mod villager;
