use multistate::platformer::{Movement, PlayerEvent};

use crate::body::{Body, DT, assert_near};
use crate::game::Game;

#[test]
fn the_speed_is_six_or_nine_times_the_stick_times_the_multiplier() {
    for (runs, stick, multiplier, speed) in [
        (false, 1.0, 1.0, 6.0),
        (true, 1.0, 1.0, 9.0),
        (false, -0.5, 1.0, -3.0),
        (true, -0.5, 0.5, -2.25),
        (true, 0.0, 1.0, 0.0),
        (true, 1.0, 0.0, 0.0),
    ] {
        let body = Body { runs, stick: [stick, 1.0], ..Body::standing() };
        assert_eq!(Movement::default().speed(&body, multiplier), speed);
    }
}

#[test]
fn steering_is_quicker_on_the_ground_and_leaves_the_vertical_speed_alone() {
    for (grounded, acceleration) in [(true, 80.0), (false, 30.0)] {
        for stick in [-1.0, 1.0] {
            let mut body = Body { grounded, stick: [stick, 0.0], vy: -2.0, ..Body::standing() };
            Movement::default().steer(&mut body, 1.0);
            assert_near(body.vx, stick * acceleration * DT);
            assert_eq!(body.vy, -2.0);
        }
    }
}

#[test]
fn steering_does_not_overshoot_from_either_side() {
    for vx in [5.9, 6.1] {
        let mut body = Body { vx, stick: [1.0, 0.0], ..Body::standing() };
        Movement::default().steer(&mut body, 1.0);
        assert_eq!(body.vx, 6.0);
    }
}

#[test]
fn the_player_runs_and_stops_to_attack() {
    let mut game = Game::new(Body { runs: true, stick: [1.0, 0.0], ..Body::standing() });
    game.run(10);
    assert_eq!(game.body.vx, 9.0);
    game.send(PlayerEvent::AttackPressed);
    game.run(10);
    assert_eq!(game.body.vx, 0.0);
}
