use multistate::platformer::{AirJump, Clip, PlayerStateId};

use crate::body::{Body, WALL_ON_LEFT};
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), AirJump }
        default Rest;
        on tick { _ => { self.air_jump.track(body, false) } }
    }
}

fn with_count(count: u8) -> Alone {
    let mut states = AloneStates::default();
    states.air_jump.count = count;
    Alone::at(states, AloneTarget::Rest)
}

/// How many of 300 tries in the air succeed.
fn spend_all(machine: &mut Alone) -> usize {
    let mut body = Body::airborne();
    let succeeds = |_: &u32| {
        machine.tick(&mut body);
        machine.try_reset(AloneTarget::AirJump, &mut body).is_changed()
    };
    (0..300).filter(succeeds).count()
}

fn with_air_jump_spent() -> Game {
    let mut game = Game::new(Body::airborne());
    assert_eq!(game.jump(), Some(PlayerStateId::AirJump));
    game.run(30);
    game
}

#[test]
fn plays_its_clip_and_keeps_the_horizontal_speed() {
    let mut body = Body { vx: 3.0, ..Body::airborne() };
    with_count(1).try_set(AloneTarget::AirJump, &mut body);
    assert_eq!((body.vx, body.clips), (3.0, vec![Clip::AirJump]));
}

#[test]
fn refuses_on_the_ground() {
    assert!(with_count(1).can_set(AloneTarget::AirJump, &Body::standing()).is_err());
}

#[test]
fn refuses_within_the_coyote_time() {
    let (mut machine, body) = (with_count(1), Body::airborne());
    machine.states_mut().air_jump.track(&body, true);
    assert!(machine.can_set(AloneTarget::AirJump, &body).is_err());
}

#[test]
fn allows_its_count_between_landings() {
    for count in [0, 1, 3, u8::MAX] {
        let mut machine = with_count(count);
        assert_eq!(spend_all(&mut machine), usize::from(count));
        machine.tick(&mut Body::standing());
        assert_eq!(spend_all(&mut machine), usize::from(count));
    }
}

#[test]
fn lowering_the_count_below_what_is_spent_leaves_none() {
    let mut machine = with_count(3);
    spend_all(&mut machine);
    machine.states_mut().air_jump.count = 1;
    assert_eq!(machine.states().air_jump.remaining(), 0);
}

#[test]
fn the_player_has_one() {
    assert_eq!(with_air_jump_spent().jump(), None);
}

#[test]
fn the_player_can_start_another_during_one() {
    let mut game = Game::new(Body::airborne());
    game.player.states_mut().air_jump.count = 2;
    for expected in [Some(PlayerStateId::AirJump), Some(PlayerStateId::AirJump), None] {
        assert_eq!(game.jump(), expected);
        game.step();
    }
}

#[test]
fn landing_refills_the_player_even_if_it_jumps_in_that_tick() {
    let mut game = with_air_jump_spent();
    game.body.touch_down();
    assert_eq!(game.jump(), Some(PlayerStateId::HoldJump));
    game.run(2);
    assert_eq!(game.jump(), Some(PlayerStateId::AirJump));
}

#[test]
fn a_wall_jump_refills_the_player() {
    let mut game = with_air_jump_spent();
    game.body.normals = vec![WALL_ON_LEFT];
    assert_eq!(game.jump(), Some(PlayerStateId::WallJump));
    game.body.normals.clear();
    game.step();
    assert_eq!(game.jump(), Some(PlayerStateId::AirJump));
}

#[test]
fn a_wall_slide_does_not_refill_the_player() {
    let mut game = with_air_jump_spent();
    game.body = Body::sliding();
    game.run_until(|game| game.state() == PlayerStateId::WallSlide);
    game.body.normals.clear();
    assert_eq!(game.jump(), None);
}
