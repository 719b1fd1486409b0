//! What holds for the ready-made machine as a whole.

use multistate::platformer::{Player, PlayerEvent, PlayerStateId, PlayerStates, PlayerTarget};

use crate::body::Body;

fn standing_in(state: PlayerStateId) -> Player {
    Player::at(PlayerStates::default(), state)
}

#[test]
fn the_multis_list_their_members_in_order_of_preference() {
    use PlayerStateId::{AirJump, HoldJump, Locomotion, WallJump, WallSlide};
    assert_eq!(Player::DEFAULT, PlayerTarget::Idle);
    assert_eq!(PlayerTarget::Idle.members(), [WallSlide, Locomotion]);
    assert_eq!(PlayerTarget::Jump.members(), [WallJump, AirJump, HoldJump]);
}

#[test]
fn it_starts_in_the_idle_state_that_fits() {
    for (mut body, state) in
        [(Body::standing(), PlayerStateId::Locomotion), (Body::sliding(), PlayerStateId::WallSlide)]
    {
        let player = Player::new(PlayerStates::default(), &mut body);
        assert_eq!((player.current(), player.watching()), (state, Some(PlayerTarget::Idle)));
    }
}

#[test]
fn it_moves_at_full_speed_unless_attacking_or_hurt() {
    use PlayerStateId::{Attack, Die, Flinch};
    for &state in PlayerStateId::ALL.iter() {
        let expected = if matches!(state, Attack | Flinch | Die) { 0.0 } else { 1.0 };
        assert_eq!(standing_in(state).movement_speed_multiplier(), expected, "{state}");
    }
}

#[test]
fn hits_reach_every_living_state() {
    for &state in PlayerStateId::ALL.iter().filter(|&&state| state != PlayerStateId::Die) {
        for (event, next) in [
            (PlayerEvent::Hit([1.0, 0.0].into()), PlayerStateId::Flinch),
            (PlayerEvent::LethalHit, PlayerStateId::Die),
        ] {
            let outcome = standing_in(state).handle(event, &mut Body::standing());
            assert_eq!(outcome.change().map(|change| change.next()), Some(next), "from {state}");
        }
    }
}
