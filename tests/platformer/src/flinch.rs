use multistate::platformer::{Clip, Flinch, PlayerEvent, PlayerStateId};

use crate::body::Body;
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), Flinch }
        default Rest;
        on Hit(push: [f32; 2]) { _ => force Flinch { self.flinch.push(push.into()) } }
    }
}

fn resting() -> Alone {
    Alone::at(AloneStates::default(), AloneTarget::Rest)
}

#[test]
fn the_push_times_the_knockback_replaces_the_velocity() {
    let (mut machine, mut body) = (resting(), Body { vx: 9.0, vy: -9.0, ..Body::airborne() });
    machine.states_mut().flinch.knockback = 2.0;
    machine.handle(AloneEvent::Hit([-3.0, 1.0]), &mut body);
    assert_eq!((body.vx, body.vy, body.clips), (-6.0, 2.0, vec![Clip::Flinch]));
}

#[test]
fn a_push_is_used_once() {
    let (mut machine, mut body) = (resting(), Body::standing());
    machine.handle(AloneEvent::Hit([-3.0, 0.0]), &mut body);
    body.vx = 1.0;
    machine.force_set(AloneTarget::Flinch, &mut body);
    assert_eq!(body.vx, 1.0);
}

#[test]
fn holds_on_for_its_duration() {
    let (mut machine, mut body) = (resting(), Body { dt: 0.08, ..Body::standing() });
    machine.handle(AloneEvent::Hit([0.0, 0.0]), &mut body);
    for may_leave in [false, false, false, true] {
        machine.tick(&mut body);
        assert_eq!(machine.can_set(AloneTarget::Rest, &body).is_ok(), may_leave);
    }
}

#[test]
fn another_hit_restarts_the_player() {
    let mut game = Game::new(Body::standing());
    for push in [5.0, -5.0, 3.0] {
        game.hit([push, 0.0]);
        assert_eq!(game.body.vx, push);
        game.run(12);
        assert_eq!(game.state(), PlayerStateId::Flinch);
    }
    game.run(6);
    assert_eq!(game.body.clips, [Clip::Flinch, Clip::Flinch, Clip::Flinch, Clip::Idle]);
}

#[test]
fn the_player_cannot_act() {
    let mut game = Game::new(Body::standing());
    game.hit([0.0, 0.0]);
    assert!(game.send(PlayerEvent::AttackPressed).is_refused());
    assert_eq!(game.jump(), None);
    game.body.stick = [1.0, 0.0];
    game.run(10);
    assert_eq!((game.state(), game.body.vx), (PlayerStateId::Flinch, 0.0));
}
