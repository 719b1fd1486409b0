//! ggrs rolls back in every frame, and checks that the replay gives the same checksums.

use std::collections::BTreeMap;

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use multistate::platformer::PlayerStateId;
use multistate_rollback_example::{
    BrainStateId, ClubStateId, Input, LegsStateId, Ogre, Rules, Simulation, World,
};

const SEED: u64 = 7;
const FRAMES: i32 = 10_000;
const ROLLBACK_FRAMES: usize = 7;

/// Spoils a restored world, given the one that it replaced.
type Fault = fn(restored: &mut World, replaced: &World);

fn inputs(frame: i32) -> [Input; 2] {
    [0, 1].map(|player| Input::random(SEED, player, frame))
}

/// Returns the world after each frame.
fn sync_test(simulation: &mut Simulation, fault: Fault) -> Result<Vec<World>, GgrsError> {
    let mut session = SessionBuilder::<Rules>::new()
        .with_check_distance(ROLLBACK_FRAMES)
        .start_synctest_session()?;
    let mut worlds = Vec::new();
    for frame in 0..FRAMES {
        for (player, input) in inputs(frame).into_iter().enumerate() {
            session.add_local_input(player, input)?;
        }
        for request in session.advance_frame()? {
            let is_load = matches!(request, GgrsRequest::LoadGameState { .. });
            let replaced = is_load.then(|| simulation.world.clone());
            simulation.fulfil(request);
            if let Some(replaced) = replaced {
                fault(&mut simulation.world, &replaced);
            }
        }
        worlds.push(simulation.world.clone());
    }
    Ok(worlds)
}

#[track_caller]
fn assert_is_caught(fault: Fault) {
    let error = sync_test(&mut Simulation::default(), fault).err();
    assert!(matches!(error, Some(GgrsError::MismatchedChecksum { .. })), "{error:?}");
}

#[track_caller]
fn assert_dwells_in<Id: Ord + std::fmt::Debug>(all: &[Id], frames: impl Iterator<Item = Id>) {
    let mut frames_in = BTreeMap::<Id, u32>::new();
    frames.for_each(|state| *frames_in.entry(state).or_default() += 1);
    for state in all {
        assert!(frames_in.get(state) >= Some(&50), "too little of {state:?}: {frames_in:?}");
    }
}

/// Whether the players fare differently in the same match if `meddle` edits the ogre in each frame.
fn players_notice(meddle: impl Fn(&mut Ogre, i32)) -> bool {
    let (mut plain, mut meddled) = (World::default(), World::default());
    (0..FRAMES).any(|frame| {
        meddle(&mut meddled.ogre, frame);
        plain.advance(inputs(frame));
        meddled.advance(inputs(frame));
        plain.fighters != meddled.fighters
    })
}

#[test]
fn a_clone_replays_exactly_in_every_state_of_every_machine() {
    let mut simulation = Simulation::default();
    let worlds = sync_test(&mut simulation, |_, _| {}).unwrap();
    assert!(simulation.rollbacks > 9_900, "{} rollbacks", simulation.rollbacks);

    let fighters = worlds.iter().flat_map(|world| &world.fighters);
    assert_dwells_in(PlayerStateId::ALL, fighters.map(|fighter| fighter.machine.current()));

    // Only a draw leads to a rest, a walk or a swing.
    let brains = || worlds.iter().map(|world| &world.ogre.machine);
    let hunts = || brains().filter(|brain| brain.current() == BrainStateId::Hunt);
    assert_dwells_in(BrainStateId::ALL, brains().map(|brain| brain.current()));
    assert_dwells_in(LegsStateId::ALL, hunts().map(|brain| brain.states().legs.current()));
    assert_dwells_in(ClubStateId::ALL, hunts().map(|brain| brain.states().club.current()));

    // Only a cooldown refuses a hit.
    assert!(simulation.world.ogre.shrugs >= 20, "{} shrugs", simulation.world.ogre.shrugs);
}

#[test]
fn the_match_depends_on_the_dice_and_cooldowns_at_both_depths() {
    assert!(!players_notice(|_, _| {}));
    assert!(players_notice(|ogre, frame| {
        if frame == 0 {
            *ogre = Ogre::new(99);
        }
    }));
    assert!(players_notice(|ogre, frame| {
        if frame == 0 {
            ogre.machine.states_mut().legs.seed(99);
        }
    }));
    assert!(players_notice(|ogre, _| ogre.machine.cooldowns_mut().nap = 0));
    assert!(players_notice(|ogre, _| ogre.machine.states_mut().club.cooldowns_mut().windup = 0));
}

#[test]
fn a_state_that_is_not_restored_is_caught() {
    assert_is_caught(|restored, replaced| {
        let air_jump = replaced.fighters[0].machine.states().air_jump;
        restored.fighters[0].machine.states_mut().air_jump = air_jump;
    });
}

#[test]
fn a_buffered_press_that_is_not_restored_is_caught() {
    assert_is_caught(|restored, _| restored.fighters[0].machine.clear_buffer());
}

#[test]
fn dice_that_are_not_restored_are_caught() {
    assert_is_caught(|restored, _| restored.ogre.machine.seed(0));
}

#[test]
fn a_cooldown_that_is_not_restored_is_caught() {
    assert_is_caught(|restored, replaced| {
        restored.ogre.machine.cooldowns_mut().stunned = replaced.ogre.machine.cooldowns().stunned;
    });
}

#[test]
fn an_inner_machine_that_is_not_restored_is_caught() {
    assert_is_caught(|restored, replaced| {
        restored.ogre.machine.states_mut().club = replaced.ogre.machine.states().club.clone();
    });
}
