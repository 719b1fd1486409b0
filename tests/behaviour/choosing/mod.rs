//! Best multis, random multis and sequences.

mod best;
mod dice;
mod explaining;
mod following;
mod steps;
mod weights;
