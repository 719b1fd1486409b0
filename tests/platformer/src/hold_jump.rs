use multistate::platformer::{Clip, HoldJump, PlayerStateId};

use crate::body::{Body, JUMP_SPEED, assert_near};
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), HoldJump }
        default Rest;
    }
}

/// The height of the player's jump when the button is held for this many steps.
fn height_after_holding(steps: u32) -> f32 {
    let mut game = Game::new(Body { holds_jump: true, ..Body::standing() });
    game.jump();
    game.run(steps);
    game.body.holds_jump = false;
    game.peak()
}

#[test]
fn jumps_from_the_ground_and_keeps_the_horizontal_speed() {
    let mut body = Body { vx: 3.0, ..Body::standing() };
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    assert!(machine.try_set(AloneTarget::HoldJump, &mut body).is_changed());
    assert_near(body.vy, JUMP_SPEED);
    assert_eq!((body.vx, body.clips), (3.0, vec![Clip::Jump]));
}

#[test]
fn refuses_in_the_air() {
    let mut body = Body::airborne();
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    assert!(machine.try_set(AloneTarget::HoldJump, &mut body).is_refused());
    assert_eq!((body.vy, body.clips), (0.0, vec![]));
}

#[test]
fn a_tap_lifts_the_player_by_a_metre() {
    // Stepped physics falls short of the exact parabola by half of the first step.
    let height = height_after_holding(0);
    assert!((0.9..=1.0).contains(&height), "{height}");
}

#[test]
fn a_longer_hold_lifts_the_player_higher_up_to_a_limit() {
    let [tap, short, full, excess] = [0, 3, 8, 15].map(height_after_holding);
    assert!(tap < short && short < full, "{tap}, {short}, {full}");
    assert_eq!(full, excess);
}

#[test]
fn the_player_falls_from_the_top() {
    let mut game = Game::new(Body::standing());
    assert_eq!(game.jump(), Some(PlayerStateId::HoldJump));
    game.peak();
    assert_eq!(game.state(), PlayerStateId::HoldJump);
    game.run(2);
    assert_eq!(game.state(), PlayerStateId::Locomotion);
    assert_eq!(game.body.clips, [Clip::Jump, Clip::Fall]);
}
