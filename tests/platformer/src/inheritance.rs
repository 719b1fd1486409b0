//! A fall takes at most half of a jump's own speed.

use multistate::platformer::{PlayerStateId, PlayerTarget};

use crate::body::{Body, GRAVITY, WALL_ON_LEFT};
use crate::game::Game;
use crate::random::Random;

#[test]
fn the_share_is_inherited_in_full_down_to_half_of_the_own_speed() {
    let mut limited = 0;
    for seed in 0..600 {
        let random = &mut Random::new(seed);
        let (height, inheritance) = (random.between(0.1, 5.0), random.between(0.0, 1.0));
        let vy = random.between(-60.0, 20.0);
        let mut game = Game::new(Body { vy, ..Body::airborne() });
        let states = game.player.states_mut();
        for leap in
            [&mut states.hold_jump.leap, &mut states.air_jump.leap, &mut states.wall_jump.leap]
        {
            (leap.height, leap.inheritance) = (height, inheritance);
        }
        let jumps = [PlayerTarget::HoldJump, PlayerTarget::AirJump, PlayerTarget::WallJump];
        game.player.force_set(random.pick(&jumps), &mut game.body);

        let own = (2.0 * GRAVITY * height).sqrt();
        let expected = own + (inheritance * vy).max(-own / 2.0);
        assert!(
            (game.body.vy - expected).abs() < 1e-3,
            "seed {seed}: {}, not {expected}",
            game.body.vy
        );
        limited += u32::from(inheritance * vy < -own / 2.0);
    }
    assert!((100..500).contains(&limited), "{limited} of the falls met the limit");
}

#[test]
fn an_air_or_wall_jump_lifts_a_quarter_of_its_height_after_a_fall_of_any_length() {
    let walls =
        [(None, PlayerStateId::AirJump), (Some((0.1, WALL_ON_LEFT)), PlayerStateId::WallJump)];
    for (nearby, jump) in walls {
        for steps in [0, 100, 600, 1200, 4000] {
            let mut game = Game::new(Body { nearby, dt: 0.001, ..Body::airborne() });
            game.run(steps);
            assert_eq!(game.jump(), Some(jump));
            let start = game.body.height;
            let lift = game.peak() - start;
            assert!(lift > 0.24, "{jump} lifted {lift} m after {steps} ms");
        }
    }
}
