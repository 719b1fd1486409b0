//! No state gets an update only because a kept press, or the end of an inner machine, had to wait a tick.

use crate::cases::{DEPTHS, TANGLES};
use crate::game::{Act, Game, check, random_script};
use crate::world::{Input, Note};

#[test]
fn a_press_that_is_still_kept_after_a_tick_could_not_have_acted() {
    // By updates a cooldown falls after `update`, and so may rightly free a press for the next tick.
    check(TANGLES.iter().filter(|case| !case.has_dice_or_cooldowns()), |case, rng| {
        let mut game = Game::started(case.top);
        game.world.patience = u32::MAX;
        let mut kept = Vec::new();
        for act in random_script(rng, 200) {
            let (_, notes) = game.act(act);
            if let Act::Send(press @ (Input::Jab | Input::Kick)) = act {
                kept.push(press);
            }
            kept.retain(|press| {
                !notes
                    .iter()
                    .any(|note| matches!(note, Note::Arm(on, _) if *on == format!("Top.{press:?}")))
            });

            // A state that its `update` has finished is showing its last frame.
            if matches!(act, Act::Tick(_)) && game.world.scale > 0.0 && !game.machine.has_finished()
            {
                for &press in &kept {
                    let change =
                        game.machine.copy().call(Act::Send(press), &mut game.world.clone());
                    assert_eq!(change, None, "{press:?} was kept through {notes:?}");
                }
            }
        }
    });
}

#[test]
fn a_host_gives_way_in_the_call_that_ends_its_machine() {
    check(DEPTHS, |case, rng| {
        let mut game = Game::started(case.shell.unwrap());
        for act in random_script(rng, 200) {
            let (_, notes) = game.act(act);
            if notes.contains(&Note::Done) {
                assert_eq!(game.machine.leaf(), "Rest", "the host stays after {act:?}: {notes:?}");
            }
            if matches!(act, Act::Tick(_)) && game.world.scale > 0.0 {
                let is_leaf = |state: &str| !state.ends_with(".Host") && !state.ends_with(".Pair");
                let updates = notes
                    .iter()
                    .filter(|note| matches!(note, Note::Update(state, _) if is_leaf(state)));
                assert_eq!(
                    updates.count(),
                    1,
                    "each tick is a frame of one innermost leaf: {notes:?}"
                );
            }
        }
    });
}
