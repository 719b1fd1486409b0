use multistate::platformer::{Clip, PlayerStateId, WallJump};

use crate::body::{Body, JUMP_SPEED, WALL_ON_LEFT, WALL_ON_RIGHT, assert_near, normal_at};
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), WallJump }
        default Rest;
    }
}

/// The body after a wall jump, if one is allowed.
fn jump(mut body: Body) -> Option<Body> {
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    machine.try_set(AloneTarget::WallJump, &mut body).is_changed().then_some(body)
}

fn touching(normal: [f32; 2]) -> Body {
    Body { normals: vec![normal], ..Body::airborne() }
}

fn near(distance: f32, normal: [f32; 2]) -> Body {
    Body { nearby: Some((distance, normal)), ..Body::airborne() }
}

#[test]
fn leaves_the_wall_at_the_jump_speed_whatever_the_stick_says() {
    for (wall, away) in [(WALL_ON_LEFT, 1.0), (WALL_ON_RIGHT, -1.0), ([-30.0, 10.0], -1.0)] {
        for stick in [-1.0, 0.0, 1.0] {
            let body = Body { stick: [stick, 0.0], vx: 2.0, vy: -4.0, ..touching(wall) };
            let body = jump(body).unwrap();
            assert_near(body.vx, away * JUMP_SPEED);
            assert_near(body.vy, JUMP_SPEED - 1.0);
            assert_eq!(body.clips, [Clip::WallJump]);
        }
    }
}

#[test]
fn works_while_rising() {
    assert!(jump(Body { vy: 5.0, ..touching(WALL_ON_LEFT) }).is_some());
}

#[test]
fn refuses_on_the_ground_or_with_no_wall() {
    assert!(jump(Body { grounded: true, ..touching(WALL_ON_LEFT) }).is_none());
    assert!(jump(Body::airborne()).is_none());
}

#[test]
fn a_wall_leans_by_at_most_forty_degrees() {
    for degrees in [40.0, 140.0, 220.0, 320.0] {
        assert!(jump(touching(normal_at(degrees))).is_some(), "{degrees}°");
    }
    for degrees in [41.0, 90.0, 139.0, 221.0, 270.0, 319.0] {
        assert!(jump(touching(normal_at(degrees))).is_none(), "{degrees}°");
        assert!(jump(near(0.1, normal_at(degrees))).is_none(), "{degrees}°");
    }
}

#[test]
fn a_zero_or_nan_normal_is_no_wall() {
    for normal in [[0.0, 0.0], [f32::NAN, 0.0], [1.0, f32::NAN]] {
        assert!(jump(touching(normal)).is_none() && jump(near(0.1, normal)).is_none());
    }
}

#[test]
fn probes_a_fifth_of_a_metre() {
    assert_near(jump(near(0.2, WALL_ON_RIGHT)).unwrap().vx, -JUMP_SPEED);
    assert!(jump(near(0.21, WALL_ON_RIGHT)).is_none());
}

#[test]
fn a_touched_wall_comes_before_a_probed_one() {
    let body = Body { normals: vec![[0.0, -1.0], WALL_ON_LEFT], ..near(0.1, WALL_ON_RIGHT) };
    assert_near(jump(body).unwrap().vx, JUMP_SPEED);
}

#[test]
fn the_player_leaves_a_slide_though_the_stick_still_pushes_at_the_wall() {
    let mut game = Game::new(Body::sliding());
    assert_eq!(game.jump(), Some(PlayerStateId::WallJump));
    game.run(5);
    assert_eq!(game.state(), PlayerStateId::WallJump);
    assert!(game.body.vx < 0.0, "{}", game.body.vx);
}

#[test]
fn the_player_jumps_straight_up_from_the_foot_of_a_wall() {
    let mut game = Game::new(Body { normals: vec![WALL_ON_LEFT], ..Body::standing() });
    assert_eq!((game.jump(), game.body.vx), (Some(PlayerStateId::HoldJump), 0.0));
}
