//! Runs `multistate-check` on the ogre. The fighters are `Player`s, which its own tests search.

use multistate_check::explore;
use multistate_rollback_example::{Body, Brain, BrainEvent, BrainStates};

#[test]
fn the_ogre_cannot_get_stuck() {
    let mut body = Body::standing_at(0.0);
    let brain = Brain::new(BrainStates::default(), &mut body);
    let explorer =
        explore(brain, body).events([BrainEvent::Hit]).key(|brain, _| format!("{brain:?}"));
    let found = explorer.par_run();
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}
