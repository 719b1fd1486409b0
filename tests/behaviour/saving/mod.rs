//! Saving and loading with serde.

mod attributes;
mod damage;
mod edits;
mod fighter;
mod fixtures;
mod formats;
mod player;
mod renaming;
mod round_trips;
mod unit_states;
mod upgrades;
