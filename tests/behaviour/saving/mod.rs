//! Saving and loading with serde.

mod attributes;
mod damage;
mod edits;
mod fighter;
mod fixtures;
mod formats;
mod gaining_features;
mod marks;
mod ogre;
mod ogre_damage;
mod ogre_saves;
mod player;
mod renaming;
mod round_trips;
mod unit_states;
mod upgrades;
