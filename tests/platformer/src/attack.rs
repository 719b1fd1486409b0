use multistate::platformer::{Attack, Clip, PlayerEvent, PlayerStateId, PlayerTarget};

use crate::body::Body;
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), Attack }
        default Rest;
    }
}

const COMBO: [(f32, f32); 3] = [(10.0, 5.0), (10.0, 5.0), (20.0, 15.0)];

fn start(mut body: Body) -> (Alone, Body) {
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    assert!(machine.try_set(AloneTarget::Attack, &mut body).is_changed());
    (machine, body)
}

/// The player's body two seconds after pressing attack at each of these steps.
fn press_at(steps: &[u32]) -> Body {
    let mut game = Game::new(Body::standing());
    for step in 0..100 {
        if steps.contains(&step) {
            game.send(PlayerEvent::AttackPressed);
        }
        game.step();
    }
    game.body
}

#[test]
fn starts_anywhere() {
    for body in [Body::standing(), Body::airborne(), Body::sliding()] {
        assert_eq!(start(body).1.clips, [Clip::Attack(0)]);
    }
}

#[test]
fn a_swing_strikes_once_and_holds_on_until_it_ends() {
    let (mut machine, mut body) = start(Body { dt: 0.07, ..Body::standing() });
    for (strikes, may_leave) in [(0, false), (1, false), (1, false), (1, false), (1, true)] {
        machine.tick(&mut body);
        assert_eq!(body.strikes.len(), strikes);
        assert_eq!(machine.can_set(AloneTarget::Rest, &body).is_ok(), may_leave);
    }
}

#[test]
fn a_tick_longer_than_a_swing_skips_no_strike() {
    let (mut machine, mut body) = start(Body { dt: 10.0, ..Body::standing() });
    for _ in 0..5 {
        machine.states_mut().attack.queue();
        machine.tick(&mut body);
    }
    assert_eq!(body.strikes, COMBO);
}

#[test]
fn one_press_is_one_swing() {
    assert_eq!(press_at(&[0]).strikes, COMBO[..1]);
}

#[test]
fn a_press_in_each_swing_makes_a_combo_with_no_gap() {
    let body = press_at(&[0, 5, 20]);
    assert_eq!(body.strikes, COMBO);
    assert_eq!(body.clips, [Clip::Attack(0), Clip::Attack(1), Clip::Attack(2), Clip::Idle]);
}

#[test]
fn many_presses_in_one_swing_queue_only_the_next() {
    assert_eq!(press_at(&[0, 1, 2, 3]).strikes, COMBO[..2]);
}

#[test]
fn there_is_no_fourth_swing() {
    assert_eq!(press_at(&[0, 5, 20, 38]).strikes, COMBO);
}

#[test]
fn a_press_after_a_pause_starts_over() {
    let clips = press_at(&[0, 30]).clips;
    assert_eq!(clips, [Clip::Attack(0), Clip::Idle, Clip::Attack(0), Clip::Idle]);
}

#[test]
fn no_second_press_is_lost_whenever_it_comes() {
    for second in 1..30 {
        assert_eq!(press_at(&[0, second]).strikes.len(), 2, "at step {second}");
    }
}

#[test]
fn the_player_yields_only_to_flinch_and_die() {
    let mut game = Game::new(Body::standing());
    game.send(PlayerEvent::AttackPressed);
    let is_allowed = |target: &&PlayerTarget| game.player.can_set(**target, &game.body).is_ok();
    let allowed: Vec<_> = PlayerTarget::ALL.iter().filter(is_allowed).collect();
    assert_eq!(allowed, [&PlayerTarget::Flinch, &PlayerTarget::Die]);
}

#[test]
fn a_hit_cancels_the_strike_and_the_queue() {
    let mut game = Game::new(Body::standing());
    game.send(PlayerEvent::AttackPressed);
    game.send(PlayerEvent::AttackPressed);
    game.step();
    game.hit([0.0, 0.0]);
    game.run_until(|game| game.state() == PlayerStateId::Locomotion);
    assert_eq!(game.body.strikes, []);

    game.send(PlayerEvent::AttackPressed);
    game.run(60);
    assert_eq!(game.body.strikes, COMBO[..1]);
}
