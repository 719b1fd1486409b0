//! The rise, which must be the same in every jump.

use multistate::platformer::{AirJump, HoldJump, Leap, WallJump};

use crate::body::{Body, DT, JUMP_SPEED, assert_near};

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), Leap, HoldJump, AirJump, WallJump }
        default Rest;
    }
}

const JUMPS: [AloneTarget; 4] =
    [AloneTarget::Leap, AloneTarget::HoldJump, AloneTarget::AirJump, AloneTarget::WallJump];

fn start(jump: AloneTarget, mut body: Body) -> (Alone, Body) {
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    machine.force_set(jump, &mut body);
    (machine, body)
}

fn holding() -> Body {
    Body { holds_jump: true, ..Body::airborne() }
}

#[test]
fn keeps_a_quarter_of_the_vertical_speed() {
    for jump in JUMPS {
        for vy in [0.0, 8.0, -8.0] {
            let (_, body) = start(jump, Body { vy, ..Body::airborne() });
            assert_near(body.vy, 0.25 * vy + JUMP_SPEED);
        }
    }
}

#[test]
fn the_speed_follows_gravity_and_the_settings() {
    let mut body = Body { gravity: 8.0, vy: 2.0, ..Body::standing() };
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    let leap = &mut machine.states_mut().leap;
    (leap.height, leap.inheritance) = (4.0, 0.5);
    machine.try_set(AloneTarget::Leap, &mut body);
    assert_eq!(body.vy, 1.0 + 8.0);
}

#[test]
fn holding_adds_forty_metres_per_second_squared() {
    for jump in JUMPS {
        let (mut machine, mut body) = start(jump, holding());
        machine.tick(&mut body);
        assert_near(body.vy, JUMP_SPEED + 40.0 * DT);
    }
}

#[test]
fn holding_helps_for_the_same_time_at_any_tick_rate() {
    for jump in JUMPS {
        for dt in [0.004, 1.0 / 60.0, DT, 0.1, 1.0] {
            let (mut machine, mut body) = start(jump, Body { dt, ..holding() });
            for _ in 0..100 {
                machine.tick(&mut body);
            }
            assert_near(body.vy, JUMP_SPEED + 40.0 * 0.15);
        }
    }
}

#[test]
fn holding_again_after_a_release_helps_only_the_next_jump() {
    for jump in JUMPS {
        let (mut machine, mut body) = start(jump, Body::airborne());
        machine.tick(&mut body);
        body.holds_jump = true;
        machine.tick(&mut body);
        assert_near(body.vy, JUMP_SPEED);

        body.vy = 0.0;
        machine.force_set(jump, &mut body);
        machine.tick(&mut body);
        assert_near(body.vy, JUMP_SPEED + 40.0 * DT);
    }
}

#[test]
fn finishes_with_no_push_at_a_ceiling() {
    for jump in JUMPS {
        let (mut machine, mut body) = start(jump, holding());
        body.vy = 0.0;
        machine.tick(&mut body);
        assert_eq!((machine.is_finished(), body.vy), (true, 0.0));
    }
}

#[test]
fn finishes_on_landing_but_not_before_it_has_left_the_ground() {
    for jump in JUMPS {
        let (mut machine, mut body) = start(jump, Body::standing());
        for (grounded, is_finished) in [(true, false), (true, false), (false, false), (true, true)]
        {
            body.grounded = grounded;
            machine.tick(&mut body);
            assert_eq!(machine.is_finished(), is_finished);
        }
    }
}
