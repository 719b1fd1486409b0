//! ggrs rolls back in every frame, and checks that the replay gives the same checksums.

use std::collections::BTreeMap;

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use multistate::platformer::{Player, PlayerStateId};
use multistate_rollback_example::{Input, Rules, Simulation};

const SEED: u64 = 7;
const FRAMES: i32 = 10_000;
const ROLLBACK_FRAMES: usize = 7;

/// Spoils a restored machine, given the one that it replaced.
type Fault = fn(restored: &mut Player, replaced: &Player);

/// Returns how many frames the fighters spent in each state.
fn sync_test(
    simulation: &mut Simulation,
    fault: Fault,
) -> Result<BTreeMap<PlayerStateId, u32>, GgrsError> {
    let mut session = SessionBuilder::<Rules>::new()
        .with_check_distance(ROLLBACK_FRAMES)
        .start_synctest_session()?;
    let mut frames_in = BTreeMap::new();
    for frame in 0..FRAMES {
        for player in 0..2 {
            session.add_local_input(player, Input::random(SEED, player, frame))?;
        }
        for request in session.advance_frame()? {
            let is_load = matches!(request, GgrsRequest::LoadGameState { .. });
            let replaced = is_load.then(|| simulation.world.fighters[0].machine.clone());
            simulation.fulfil(request);
            if let Some(replaced) = replaced {
                fault(&mut simulation.world.fighters[0].machine, &replaced);
            }
        }
        for fighter in &simulation.world.fighters {
            *frames_in.entry(fighter.machine.current()).or_default() += 1;
        }
    }
    Ok(frames_in)
}

#[track_caller]
fn assert_is_caught(fault: Fault) {
    let result = sync_test(&mut Simulation::default(), fault);
    assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })), "{result:?}");
}

#[test]
fn a_clone_replays_exactly_in_every_state() {
    let mut simulation = Simulation::default();
    let frames_in = sync_test(&mut simulation, |_, _| {}).unwrap();

    assert!(simulation.rollbacks > 9_900, "{} rollbacks", simulation.rollbacks);
    for state in PlayerStateId::ALL.iter() {
        assert!(frames_in.get(state) >= Some(&50), "too little of {state}: {frames_in:?}");
    }
}

#[test]
fn a_state_that_is_not_restored_is_caught() {
    assert_is_caught(|restored, replaced| {
        restored.states_mut().air_jump = replaced.states().air_jump;
    });
}

#[test]
fn a_buffered_press_that_is_not_restored_is_caught() {
    assert_is_caught(|restored, _| restored.clear_buffer());
}
