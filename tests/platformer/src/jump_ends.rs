//! Every jump ends, whatever the ground does and however little the body says about it.

use multistate::platformer::{PlayerStateId, PlayerTarget};

use crate::body::Body;
use crate::course::{Course, Ground};
use crate::game::Game;
use crate::random::Random;

const SEEDS: u64 = 600;
const JUMPS: [PlayerTarget; 3] =
    [PlayerTarget::HoldJump, PlayerTarget::AirJump, PlayerTarget::WallJump];

fn random_course(random: &mut Random) -> Course {
    let mut ground = Ground { is_unreported: random.flag(), ..Ground::random(random) };
    ground.probe = random.pick(&[ground.probe, ground.probe, 50.0]);
    let mut course = Course::random(ground, random);
    course.game.body.holds_jump = random.flag();
    course
}

#[test]
fn on_any_slope_or_lift_with_any_ground_check() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let mut course = random_course(random);
        course.game.player.force_set(random.pick(&JUMPS), &mut course.game.body);
        course.run(3.0);
        assert_eq!(
            course.game.state(),
            PlayerStateId::Locomotion,
            "seed {seed}: {:?}",
            course.ground
        );
    }
}

#[test]
fn when_the_ground_steepens_or_speeds_up_and_catches_the_jumper() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let mut course = random_course(random);
        course.game.jump();
        course.run(random.pick(&[0.0, 0.01, 0.1]));
        course.ground.degrees = 50.0 * course.game.body.stick[0];
        course.ground.velocity[1] += random.between(0.0, 30.0);
        course.run(3.0);
        assert_eq!(
            course.game.state(),
            PlayerStateId::Locomotion,
            "seed {seed}: {:?}",
            course.ground
        );
    }
}

#[test]
fn when_an_unreported_lift_carries_the_body_at_exactly_its_speed() {
    for jump in JUMPS {
        let mut game = Game::new(Body::standing());
        game.player.force_set(jump, &mut game.body);
        (0..150).for_each(|_| _ = game.player.tick(&mut game.body));
        assert_eq!(game.state(), PlayerStateId::Locomotion, "{jump}");
    }
}

#[test]
fn and_then_the_player_can_jump_again() {
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let mut course = random_course(random);
        for _ in 0..2 {
            let jump = course.game.jump();
            assert_eq!(jump, Some(PlayerStateId::HoldJump), "seed {seed}: {:?}", course.ground);
            course.run(4.0);
        }
    }
}

#[test]
fn when_no_gravity_would_ever_bring_it_to_a_top() {
    for jump in JUMPS {
        for gravity in [0.0, -9.0, f32::NAN] {
            let mut game = Game::new(Body { gravity, vy: 5.0, ..Body::airborne() });
            game.player.force_set(jump, &mut game.body);
            (0..2).for_each(|_| _ = game.player.tick(&mut game.body));
            assert_eq!(game.state(), PlayerStateId::Locomotion, "{jump} at {gravity} m/s²");
        }
    }
}
