//! Runs `multistate-check` on the ogre. The fighters are `Player`s, which its own tests search.

use multistate_check::explore;
use multistate_rollback_example::{Body, Brain, BrainEvent, BrainStates};

#[test]
fn the_ogre_cannot_get_stuck() {
    let mut body = Body::standing_at(0.0);
    let brain = Brain::new(BrainStates::default(), &mut body);
    let explorer =
        explore(brain, body).events([BrainEvent::Hit]).key(|brain, _| format!("{brain:?}"));
    // Frame by frame, the ways in which its clocks and cooldowns can meet are too many to exhaust.
    for found in [explorer.walk(0, 20, 2_000), explorer.tick_step(50).run()] {
        found.assert_ok();
        assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
    }
}
