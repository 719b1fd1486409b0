//! Saving and loading with serde.

mod attributes;
mod awkward_values;
mod balancing;
mod damage;
mod edits;
mod exactness;
mod fighter;
mod fixtures;
mod formats;
mod gaining_features;
mod lamp;
mod losing_features;
mod marks;
mod ogre;
mod ogre_damage;
mod ogre_saves;
mod player;
mod renaming;
mod round_trips;
mod upgrades;
