//! Jumping from slopes and lifts, and steering on and above platforms.

use multistate::platformer::{Clip, Movement, PlayerEvent, PlayerStateId};

use crate::body::{Body, JUMP_SPEED, WALL_ON_RIGHT, assert_near, normal_at};
use crate::course::{Course, Ground};
use crate::game::Game;
use crate::random::Random;

const SEEDS: u64 = 500;
/// The top of a jump can fall between two ticks.
const TOLERANCE: f32 = 0.02;

fn clearance(mut course: Course) -> f32 {
    assert_eq!(course.game.jump(), Some(PlayerStateId::HoldJump));
    course.run(2.0)
}

fn running_right() -> Body {
    Body { stick: [1.0, 0.0], runs: true, ..Body::standing() }
}

#[test]
fn a_tap_clears_its_height_above_any_ground() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let ground = Ground::random(random);
        let mut course = Course::random(ground, random);
        let leap = &mut course.game.player.states_mut().hold_jump.leap;
        (leap.height, leap.inheritance) = (random.between(0.5, 4.0), random.between(0.0, 1.0));
        let height = leap.height;
        let cleared = clearance(course);
        assert!(cleared > height - TOLERANCE, "seed {seed}: {cleared} m of {height} m, {ground:?}");
    }
}

#[test]
fn rising_ground_adds_no_height_of_its_own_to_a_tap_or_a_hold() {
    for holds_jump in [false, true] {
        let body = Body { holds_jump, ..running_right() };
        let level = clearance(Course::new(Ground::default(), body.clone()));
        for (degrees, lift) in [(30.0, 0.0), (45.0, 0.0), (0.0, 3.0), (0.0, 30.0), (20.0, 5.0)] {
            let ground = Ground { degrees, velocity: [0.0, lift], ..Ground::default() };
            let cleared = clearance(Course::new(ground, body.clone()));
            assert!((cleared - level).abs() < TOLERANCE, "{cleared} m, not {level} m: {ground:?}");
        }
    }
}

#[test]
fn a_hold_goes_higher_than_a_tap_on_any_ground() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let ground = Ground::random(random);
        let mut course = Course::random(ground, random);
        let tap = clearance(course.clone());
        course.game.body.holds_jump = true;
        let hold = clearance(course);
        assert!(hold > tap + 1.0, "seed {seed}: {hold} m held, {tap} m tapped, {ground:?}");
    }
}

#[test]
fn the_slope_is_read_from_a_normal_of_any_length_among_other_contacts() {
    let take_off = |normals: &[[f32; 2]]| {
        let mut game = Game::new(Body { vx: 9.0, normals: normals.to_vec(), ..running_right() });
        game.jump();
        game.body.vy
    };
    let (slope, ceiling, behind) = (normal_at(135.0), normal_at(240.0), normal_at(0.0));
    for length in [1e-3, 1.0, 1e3] {
        assert_near(take_off(&[slope.map(|part| part * length)]), JUMP_SPEED + 9.0);
    }
    assert_near(take_off(&[ceiling, behind, [0.0, 0.0], slope]), JUMP_SPEED + 9.0);
    assert_near(take_off(&[slope, ceiling, behind]), JUMP_SPEED + 9.0);
}

#[test]
fn running_into_a_wall_on_level_ground_is_no_climb() {
    // An engine's walls are seldom exactly upright, and these still count as walls to jump off.
    for wall in [WALL_ON_RIGHT, normal_at(179.99), normal_at(175.0), normal_at(150.0)] {
        for normals in [vec![[0.0, 1.0], wall], vec![wall, [0.0, 1.0]]] {
            let mut game = Game::new(Body { vx: 9.0, normals, ..running_right() });
            game.jump();
            assert_near(game.body.vy, JUMP_SPEED);
        }
    }
}

#[test]
fn a_slope_ahead_counts_while_the_ground_behind_still_touches() {
    for behind in [normal_at(90.0), normal_at(70.0)] {
        let normals = vec![behind, normal_at(135.0)];
        let mut game = Game::new(Body { vx: 9.0, normals, ..running_right() });
        game.jump();
        assert_near(game.body.vy, JUMP_SPEED + 9.0);
    }
}

#[test]
fn a_late_jump_clears_the_lift_that_was_just_left() {
    for lift in [2.0, 10.0] {
        let ground = Ground { velocity: [0.0, lift], ..Ground::default() };
        let mut game = Course::new(ground, Body::standing()).game;
        game.body.normals.clear();
        game.body.leave_ledge();
        game.run(2);
        assert_eq!(game.jump(), Some(PlayerStateId::HoldJump));
        assert!(game.body.vy > lift + 0.95 * JUMP_SPEED, "{} m/s from {lift} m/s", game.body.vy);
    }
}

#[test]
fn steering_aims_at_the_speed_of_the_ground_plus_its_own() {
    for grounded in [true, false] {
        for (stick, multiplier, own) in [(0.0, 1.0, 0.0), (-1.0, 1.0, -6.0), (1.0, 0.0, 0.0)] {
            let (stick, ground_velocity) = ([stick, 0.0], [4.0, 1.0]);
            let mut body = Body { grounded, stick, ground_velocity, ..Body::standing() };
            (0..50).for_each(|_| Movement::default().steer(&mut body, multiplier));
            assert_eq!((body.vx, body.vy), (4.0 + own, 0.0));
        }
    }
}

#[test]
fn a_jump_with_the_stick_at_rest_comes_down_on_the_same_spot_of_a_platform() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let ground = Ground::random(random);
        let mut course = Course::new(ground, Body { dt: random.tick(), ..Body::standing() });
        assert!(clearance(course.clone()) > 0.9);
        course.game.jump();
        course.run(2.0);
        assert!(course.x.abs() < 1e-3, "seed {seed}: {} m off, {ground:?}", course.x);
    }
}

#[test]
fn play_on_a_platform_that_moves_sideways_is_play_on_still_ground() {
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let belt = Ground { velocity: [random.between(-15.0, 15.0), 0.0], ..Ground::default() };
        let body = Body { dt: random.tick(), ..Body::standing() };
        let mut courses = [Ground::default(), belt].map(|ground| Course::new(ground, body.clone()));
        for _ in 0..300 {
            let (roll, stick) = (random.below(40), random.between(-1.0, 1.0));
            for course in &mut courses {
                let game = &mut course.game;
                match roll {
                    0..=2 => _ = game.jump(),
                    3 => _ = game.send(PlayerEvent::AttackPressed),
                    4..=6 => game.body.stick[0] = stick,
                    7..=9 => game.body.holds_jump ^= true,
                    _ => {}
                }
                course.step();
            }
            let [still, moving] = &courses;
            assert_eq!(still.game.state(), moving.game.state(), "seed {seed}");
            assert_eq!(still.game.body.height, moving.game.body.height, "seed {seed}");
            assert!((still.x - moving.x).abs() < 1e-2, "seed {seed}: {} and {}", still.x, moving.x);
        }
    }
}

#[test]
fn a_landing_is_hard_or_soft_by_the_speed_against_the_lift() {
    for lift in [-12.0, -5.0, 0.0, 5.0, 12.0] {
        for (height, is_hard) in [(0.3, false), (3.0, true)] {
            let ground = Ground { velocity: [0.0, lift], ..Ground::default() };
            let mut course = Course::new(ground, Body::standing());
            course.game.body.height = height;
            course.run(1.0);
            let clips = &course.game.body.clips;
            assert_eq!(clips.contains(&Clip::Land), is_hard, "{height} m above {lift} m/s");
        }
    }
}
