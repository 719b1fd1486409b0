//! The machines of `soft_locks/strict`, with `strict` and without their mends.
#![allow(unused)]

macro_rules! planted_and_mended {
    ($declare:ident, $strict:ident) => {
        $declare!(false, $strict);
    };
}

#[path = "../soft_locks/strict/mod.rs"]
mod strict;

fn main() {}
