//! A press of the jump button that comes a little too early.

use multistate::Outcome;
use multistate::platformer::{PlayerEvent, PlayerStateId};

use crate::body::Body;
use crate::game::Game;

/// Presses jump with no air jump to spend, and reaches the ground `steps` later.
fn press_before_landing(steps: u32, body: Body) -> Game {
    let mut game = Game::new(body);
    game.player.states_mut().air_jump.count = 0;
    assert_eq!(game.send(PlayerEvent::JumpPressed), Outcome::Buffered);
    game.run(steps);
    game.body.touch_down();
    game
}

/// The numbers of steps by which a press may come before the landing.
fn leads_that_jump(vy: f32) -> Vec<u32> {
    let jumps = |&steps: &u32| {
        let mut game = press_before_landing(steps, Body { vy, ..Body::airborne() });
        game.run(3);
        game.state() == PlayerStateId::HoldJump
    };
    (0..10).filter(jumps).collect()
}

#[test]
fn a_press_is_tried_for_six_ticks() {
    assert_eq!(leads_that_jump(0.0), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_hard_landing_does_not_shorten_that() {
    assert_eq!(leads_that_jump(-20.0), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_buffered_tap_gives_a_short_hop_and_a_buffered_hold_a_full_jump() {
    let [tap, hold] = [false, true].map(|holds_jump| {
        let mut buffered = press_before_landing(3, Body { holds_jump: true, ..Body::airborne() });
        buffered.body.holds_jump = holds_jump;
        let mut direct = Game::new(Body { holds_jump, ..Body::standing() });
        direct.jump();
        let height = buffered.peak();
        assert_eq!(height, direct.peak());
        height
    });
    assert!(tap <= 1.0 && hold > 2.0, "{tap}, {hold}");
}

#[test]
fn one_press_gives_one_jump() {
    let mut game = press_before_landing(1, Body::airborne());
    game.step();
    game.player.states_mut().air_jump.count = 1;
    game.run(6);
    assert_eq!(game.state(), PlayerStateId::HoldJump);
}

#[test]
fn a_press_late_in_an_attack_jumps_when_it_ends() {
    let mut game = Game::new(Body::standing());
    game.send(PlayerEvent::AttackPressed);
    game.run(13);
    assert_eq!(game.send(PlayerEvent::JumpPressed), Outcome::Buffered);
    game.run_until(|game| game.state() != PlayerStateId::Attack);
    assert_eq!(game.state(), PlayerStateId::HoldJump);
}
