//! One take-off is one jump, however far the ground check or the wall probe reaches.

use multistate::platformer::{Clip, PlayerEvent, PlayerStateId};

use crate::body::{Body, WALL_ON_LEFT, WALL_ON_RIGHT};
use crate::course::{Course, Ground};
use crate::game::Game;
use crate::random::Random;

const SEEDS: u64 = 500;

/// Presses in some ticks and not in others, and in some more than once.
fn mash(game: &mut Game, rhythm: usize, random: &mut Random) {
    if random.one_in(rhythm) {
        (0..=random.below(2)).for_each(|_| _ = game.jump());
    }
}

fn count(game: &Game, clip: Clip) -> usize {
    game.body.clips.iter().filter(|&&played| played == clip).count()
}

fn random_course(air_jumps: u8, random: &mut Random) -> Course {
    let mut ground = Ground::random(random);
    ground.probe = random.pick(&[ground.probe, ground.probe, 0.9, 50.0]);
    let mut course = Course::random(ground, random);
    course.game.player.states_mut().air_jump.count = air_jumps;
    course.game.body.holds_jump = random.flag();
    course
}

#[test]
fn more_presses_change_nothing_in_the_rise_from_any_ground() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let mut once = random_course(0, random);
        once.game.jump();
        let (mut mashed, rhythm) = (once.clone(), 1 + random.below(5));
        while once.is_climbing() {
            mash(&mut mashed.game, rhythm, random);
            once.step();
            mashed.step();
            let [expected, height] = [&once, &mashed].map(|course| course.game.body.height);
            assert_eq!(height, expected, "seed {seed}: {:?}", once.ground);
        }
        assert!(once.game.body.height > 0.9, "seed {seed}");
        assert_eq!(count(&mashed.game, Clip::Jump), 1, "seed {seed}");
    }
}

#[test]
fn a_take_off_gives_back_no_air_jump() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let air_jumps = random.pick(&[1, 2]);
        let mut course = random_course(air_jumps, random);
        course.ground.velocity[1] = 0.0;
        course.ground.degrees = 0.0;
        course.run(0.1);
        course.game.jump();
        let rhythm = 1 + random.below(5);
        while course.is_climbing() {
            mash(&mut course.game, rhythm, random);
            course.step();
            assert_eq!(count(&course.game, Clip::Jump), 1, "seed {seed}: {:?}", course.ground);
            assert!(count(&course.game, Clip::AirJump) <= air_jumps.into(), "seed {seed}");
        }
    }
}

#[test]
fn a_short_attack_during_the_take_off_allows_no_second_jump() {
    let mut course = Course::new(Ground { probe: 0.9, ..Ground::default() }, Body::standing());
    let states = course.game.player.states_mut();
    (states.air_jump.count, states.attack.swing_time, states.attack.strike_time) = (0, 0.02, 0.0);
    course.game.jump();
    course.step();
    course.game.send(PlayerEvent::AttackPressed);
    course.run(0.05);
    assert!(course.game.body.grounded && course.game.state() == PlayerStateId::Locomotion);
    assert_eq!(course.game.jump(), None);
}

#[test]
fn a_press_in_the_tick_of_a_landing_is_a_new_take_off() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let mut course = random_course(0, random);
        course.game.jump();
        course.step();
        while course.game.body.height > 0.0 {
            course.step();
        }
        course.game.jump();
        course.run(0.1);
        assert_eq!(count(&course.game, Clip::Jump), 2, "seed {seed}: {:?}", course.ground);
    }
}

/// Falling beside a wall that the probe finds up to `reach` away.
fn beside(wall: [f32; 2], reach: f32, dt: f32) -> Game {
    let mut game = Game::new(Body { nearby: Some((0.0, wall)), vy: -2.0, dt, ..Body::airborne() });
    let states = game.player.states_mut();
    (states.air_jump.count, states.wall_jump.reach) = (0, reach);
    game
}

fn step_beside_wall(game: &mut Game) {
    game.step();
    let body = &mut game.body;
    if let Some((gap, wall)) = &mut body.nearby {
        *gap = (*gap + wall[0] * body.vx * body.dt).max(0.0);
    }
}

#[test]
fn more_presses_change_nothing_while_a_wall_jump_leaves_its_wall() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let wall = random.pick(&[WALL_ON_LEFT, WALL_ON_RIGHT]);
        let mut once = beside(wall, random.pick(&[0.0, 0.2, 0.5, 50.0]), random.tick());
        once.body.stick[0] = random.pick(&[-1.0, 0.0, 1.0]);
        once.body.holds_jump = random.flag();
        once.body.ground_velocity[0] = random.pick(&[0.0, 0.0, -4.0, 4.0]);
        assert_eq!(once.jump(), Some(PlayerStateId::WallJump));
        let (mut mashed, rhythm) = (once.clone(), 1 + random.below(5));
        while once.body.vy > 0.0 && once.body.vx * wall[0] > 0.0 {
            mash(&mut mashed, rhythm, random);
            step_beside_wall(&mut once);
            step_beside_wall(&mut mashed);
            assert_eq!(mashed.body.height, once.body.height, "seed {seed}");
        }
    }
}

#[test]
fn the_other_wall_of_a_narrow_shaft_is_a_new_take_off() {
    let mut game = beside(WALL_ON_LEFT, 0.2, 0.02);
    game.jump();
    game.run(2);
    game.body.nearby = Some((0.1, WALL_ON_RIGHT));
    assert_eq!(game.jump(), Some(PlayerStateId::WallJump));
    assert!(game.body.vx < 0.0);
}

#[test]
fn the_other_wall_is_a_new_take_off_after_a_bounce_or_an_early_turn_of_the_stick() {
    for vx in [-0.001, -1.8] {
        let mut game = beside(WALL_ON_LEFT, 0.2, 0.02);
        (game.body.stick[0], game.body.holds_jump) = (1.0, true);
        game.jump();
        game.body.nearby = None;
        game.run(10);
        (game.body.nearby, game.body.vx) = (Some((0.05, WALL_ON_RIGHT)), vx);
        assert!(game.body.vy > 0.0);
        assert_eq!(game.jump(), Some(PlayerStateId::WallJump), "at {vx} m/s");
    }
}

#[test]
fn coming_back_to_the_same_wall_is_a_new_take_off() {
    let mut game = beside(WALL_ON_LEFT, 0.2, 0.02);
    (game.body.stick[0], game.body.holds_jump) = (-1.0, true);
    game.jump();
    step_beside_wall(&mut game);
    while game.body.nearby.is_some_and(|(gap, _)| gap > 0.0) {
        step_beside_wall(&mut game);
    }
    assert_eq!(game.jump(), Some(PlayerStateId::WallJump));
}

#[test]
fn steering_off_a_wall_just_before_the_press_still_jumps_off_it() {
    for vy in [-3.0, 3.0] {
        let mut game = beside(WALL_ON_LEFT, 0.2, 0.02);
        (game.body.stick[0], game.body.vy) = (1.0, vy);
        (0..3).for_each(|_| step_beside_wall(&mut game));
        assert!(game.body.vx > 0.0);
        assert_eq!(game.jump(), Some(PlayerStateId::WallJump), "at {vy} m/s");
    }
}

#[test]
fn a_save_made_during_a_take_off_still_refuses_a_second_jump() {
    let mut on_ground = Game::new(Body::standing());
    on_ground.player.states_mut().air_jump.count = 0;
    for mut game in [on_ground, beside(WALL_ON_LEFT, 0.2, 0.02)] {
        assert!(game.jump().is_some());
        for _ in 0..3 {
            let save = serde_json::to_string(&game.player).unwrap();
            game.player = serde_json::from_str(&save).unwrap();
            assert_eq!(game.jump(), None, "{save}");
            game.player.tick(&mut game.body);
        }
    }
}
