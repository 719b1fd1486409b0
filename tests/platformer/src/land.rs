use multistate::platformer::{Clip, Land, PlayerEvent, PlayerStateId};

use crate::body::Body;
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), Land }
        default Rest;
        on tick { _ => { self.land.track(body) } _ => Land }
    }
}

fn land_at(speed: f32) -> (Alone, Body) {
    let mut body = Body { vy: -speed, ..Body::airborne() };
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    assert_eq!(machine.tick(&mut body), None);
    body.touch_down();
    machine.tick(&mut body);
    (machine, body)
}

/// The physics has put it on the ground, and the machine has yet to tick.
fn just_after_a_hard_fall() -> Game {
    let mut game = Game::new(Body { vy: -20.0, ..Body::airborne() });
    game.body.touch_down();
    game
}

#[test]
fn needs_a_fall_of_seven_metres_per_second() {
    for (speed, lands) in [(0.0, false), (6.99, false), (7.0, true), (50.0, true), (-9.0, false)] {
        assert_eq!(land_at(speed).0.current() == AloneStateId::Land, lands, "at {speed}");
    }
}

#[test]
fn only_the_speed_at_the_end_of_the_fall_counts() {
    let mut machine = Alone::at(AloneStates::default(), AloneTarget::Rest);
    machine.tick(&mut Body { vy: -20.0, ..Body::airborne() });
    machine.tick(&mut Body { vy: -3.0, ..Body::airborne() });
    assert_eq!(machine.tick(&mut Body::standing()), None);
}

#[test]
fn plays_its_clip_once_and_lasts_its_duration() {
    let (mut machine, mut body) = land_at(10.0);
    body.dt = 0.05;
    for (elapsed, is_finished) in [(0.07, false), (0.12, false), (0.17, false), (0.22, true)] {
        machine.tick(&mut body);
        assert_eq!(machine.is_finished(), is_finished, "after {elapsed} s");
    }
    machine.tick(&mut body);
    assert_eq!((machine.current(), body.clips), (AloneStateId::Rest, vec![Clip::Land]));
}

#[test]
fn finishes_when_the_ground_goes() {
    let (mut machine, mut body) = land_at(10.0);
    body.leave_ledge();
    machine.tick(&mut body);
    assert!(machine.is_finished());
}

#[test]
fn the_player_lands_from_a_height_but_not_from_a_step() {
    for (height, lands) in [(0.5, false), (3.0, true)] {
        let mut game = Game::new(Body { height, ..Body::airborne() });
        game.run(60);
        assert_eq!(game.body.clips.contains(&Clip::Land), lands, "from {height} m");
        assert_eq!(game.state(), PlayerStateId::Locomotion);
    }
}

#[test]
fn anything_interrupts_the_player() {
    for (event, next) in [
        (PlayerEvent::JumpPressed, PlayerStateId::HoldJump),
        (PlayerEvent::AttackPressed, PlayerStateId::Attack),
        (PlayerEvent::Hit([1.0, 0.0].into()), PlayerStateId::Flinch),
        (PlayerEvent::LethalHit, PlayerStateId::Die),
    ] {
        let mut game = just_after_a_hard_fall();
        game.step();
        assert_eq!(game.state(), PlayerStateId::Land);
        game.send(event);
        assert_eq!(game.state(), next);
    }
}

#[test]
fn it_does_not_interrupt_an_attack_or_follow_it() {
    let mut game = just_after_a_hard_fall();
    game.send(PlayerEvent::AttackPressed);
    game.run(30);
    assert_eq!(game.body.clips, [Clip::Attack(0), Clip::Idle]);
}

#[test]
fn it_does_not_cut_short_a_jump_pressed_in_the_tick_of_landing() {
    let [after_fall, from_rest] =
        [just_after_a_hard_fall(), Game::new(Body::standing())].map(|mut game| {
            game.body.holds_jump = true;
            assert_eq!(game.jump(), Some(PlayerStateId::HoldJump));
            (game.peak(), game.body.clips)
        });
    assert_eq!(after_fall, from_rest);
}
