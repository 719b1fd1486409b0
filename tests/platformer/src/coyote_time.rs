//! The grace after walking off a ledge, in which a jump still counts as one from the ground.

use multistate::platformer::{HoldJump, PlayerStateId};

use crate::body::{Body, WALL_ON_LEFT};
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), HoldJump }
        default Rest;
        on tick { _ => { self.hold_jump.track(body) } }
    }
}

fn past_a_ledge(coyote_time: f32, steps: u32) -> Game {
    let mut game = Game::new(Body::standing());
    game.player.states_mut().hold_jump.coyote_time = coyote_time;
    game.step();
    game.body.leave_ledge();
    game.run(steps);
    game
}

#[test]
fn runs_out_and_is_renewed_by_the_ground() {
    let mut machine = Alone::at(AloneStates::default(), AloneTarget::Rest);
    let mut in_air = Body { dt: 0.03, ..Body::airborne() };
    for _ in 0..2 {
        machine.tick(&mut Body::standing());
        for is_allowed in [true, true, true, false, false] {
            machine.tick(&mut in_air);
            assert_eq!(machine.can_set(AloneTarget::HoldJump, &in_air).is_ok(), is_allowed);
        }
    }
}

#[test]
fn a_late_jump_costs_no_air_jump() {
    for steps in 0..=4 {
        let mut game = past_a_ledge(0.1, steps);
        assert_eq!(game.jump(), Some(PlayerStateId::HoldJump), "after {steps}");
        game.step();
        assert_eq!(game.jump(), Some(PlayerStateId::AirJump), "after {steps}");
    }
}

#[test]
fn a_later_jump_is_an_air_jump() {
    assert_eq!(past_a_ledge(0.1, 6).jump(), Some(PlayerStateId::AirJump));
}

#[test]
fn no_tick_is_left_in_which_neither_jump_works() {
    for steps in 0..20 {
        assert!(past_a_ledge(0.1, steps).jump().is_some(), "after {steps}");
    }
}

#[test]
fn zero_turns_it_off() {
    assert_eq!(past_a_ledge(0.0, 0).jump(), Some(PlayerStateId::AirJump));
}

#[test]
fn a_character_that_starts_in_the_air_has_none() {
    assert_eq!(Game::new(Body::airborne()).jump(), Some(PlayerStateId::AirJump));
}

#[test]
fn a_jump_gives_none_however_long_the_ground_check_lags() {
    for lag in 0..4 {
        let mut game = Game::new(Body::standing());
        game.jump();
        for _ in 0..lag {
            game.player.tick(&mut game.body);
        }
        game.body.step_physics();
        game.step();
        assert_eq!(game.jump(), Some(PlayerStateId::AirJump), "with a lag of {lag}");
    }
}

#[test]
fn a_wall_jump_ends_it() {
    let mut game = past_a_ledge(10.0, 1);
    game.body.normals = vec![WALL_ON_LEFT];
    assert_eq!(game.jump(), Some(PlayerStateId::WallJump));
    game.body.normals.clear();
    game.step();
    assert_eq!(game.jump(), Some(PlayerStateId::AirJump));
}

#[test]
fn a_hit_ends_it() {
    let mut game = past_a_ledge(10.0, 1);
    game.hit([0.0, 5.0]);
    game.run(30);
    assert_eq!(game.jump(), Some(PlayerStateId::AirJump));
}
