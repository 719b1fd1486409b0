//! Runs `multistate-check` on the level's machines.

mod enemies;
mod hero;

/// Nothing is broken or stuck, and every leaf and arm of the outermost machine has its use.
#[track_caller]
fn assert_sound<M: multistate::Machine>(found: multistate_check::Found<M>) {
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}
