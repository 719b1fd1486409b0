//! Runs `multistate-check` on the machine of each example.
//!
//! The level, the Bevy example and the rollback example check theirs in their own tests.

#![allow(dead_code, reason = "the examples are included for their machines, and are not run")]

#[path = "../../src/bin/combo.rs"]
mod combo;
#[path = "../../src/bin/connection.rs"]
mod connection;
#[path = "../../src/bin/guard.rs"]
mod guard;
#[path = "../../src/bin/scene/hero.rs"]
mod hero;
#[path = "../../src/bin/scene/player.rs"]
mod scene;

mod client;
mod hosts;
mod large;
mod small;

/// Nothing is broken or stuck, and every leaf and arm of the outermost machine has its use.
#[track_caller]
fn assert_sound<M: multistate::Machine>(found: multistate_check::Found<M>) {
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}
