//! One game, under the real netcode libraries.

mod brawl;
mod ggrs;
mod replicon;
