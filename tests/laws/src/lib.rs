//! The laws, as properties of the random machines that `build.rs` prints. Each test compares the library with itself
//! or with a simple invariant, since an interpreter of the rules would share any fault that is in the rules.
#![cfg(test)]

mod depth_does_not_matter;
mod entry_does_not_matter;
mod every_call_ends;
mod fresh_is_fresh;
mod game;
mod hooks_pair;
mod no_frame_is_wasted;
mod results_are_dropped_once;
mod sleep_loses_nothing;
mod step_does_not_matter;
mod world;

mod cases {
    include!(concat!(env!("OUT_DIR"), "/cases.rs"));
}
