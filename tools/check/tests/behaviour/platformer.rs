//! The ready-made `platformer::Player` has no soft-lock, and nothing that it never uses.

use multistate::platformer::{Player, PlayerStateId, PlayerStates};
use multistate_check::Explorer;

use crate::player::{Body, player};

fn tidy_player(tick: f32) -> Explorer<'static, Player, Body> {
    player(tick).key(|player, body| format!("{:?} {body:?}", tidied(player)))
}

/// Forgets what states write afresh when they are entered, and how long ago coyote time ran out.
fn tidied(player: &Player) -> Player {
    use PlayerStateId::{AirJump, Attack, Flinch, Locomotion, WallJump};
    let (mut player, current, fresh) = (player.clone(), player.current(), PlayerStates::default());
    let states = player.states_mut();
    if !states.hold_jump.has_coyote_time() && format!("{:?}", states.hold_jump).contains("Recent") {
        let leap = std::mem::take(&mut states.hold_jump).leap;
        states.hold_jump.leap = leap;
    }
    forget(current != PlayerStateId::HoldJump, &mut states.hold_jump.leap, fresh.hold_jump.leap);
    forget(current != AirJump, &mut states.air_jump.leap, fresh.air_jump.leap);
    forget(current != WallJump, &mut states.wall_jump, fresh.wall_jump);
    forget(current != Attack, &mut states.attack, fresh.attack);
    forget(current != Flinch, &mut states.flinch, fresh.flinch);
    forget(current != Locomotion, &mut states.locomotion, fresh.locomotion);
    player
}

fn forget<T>(is_over: bool, value: &mut T, fresh: T) {
    if is_over {
        *value = fresh;
    }
}

#[test]
fn it_cannot_get_stuck_at_five_ticks_a_second() {
    let found = tidy_player(0.2).run();
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}

#[test]
fn nor_does_a_walk_get_it_stuck_at_sixty() {
    let found = tidy_player(1.0 / 60.0).walk(0, 100, 500);
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}
