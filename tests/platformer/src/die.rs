use multistate::platformer::{Clip, Die, PlayerEvent, PlayerStateId, PlayerTarget};
use multistate::{CharacterState, Outcome};

use crate::body::Body;
use crate::game::Game;

#[derive(CharacterState, Default)]
#[state(priority = i32::MAX)]
struct Urgent;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: Urgent, Die }
        default Rest;
    }
}

fn dead(body: Body) -> Game {
    let mut game = Game::new(body);
    game.send(PlayerEvent::LethalHit);
    game
}

#[test]
fn plays_its_clip_and_leaves_only_when_forced() {
    let mut body = Body::standing();
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    machine.force_set(AloneTarget::Die, &mut body);
    for _ in 0..500 {
        assert_eq!(machine.tick(&mut body), None);
    }
    assert!(machine.try_set(AloneTarget::Rest, &mut body).is_refused());
    assert!(machine.force_set(AloneTarget::Rest, &mut body).is_changed());
    assert_eq!(body.clips, [Clip::Die]);
}

#[test]
fn the_player_yields_to_nothing() {
    let game = dead(Body::standing());
    for target in PlayerTarget::ALL.iter() {
        assert!(game.player.can_set(*target, &game.body).is_err(), "{target}");
    }
}

#[test]
fn the_player_ignores_presses_hits_and_a_hard_landing() {
    let mut game = dead(Body { height: 5.0, ..Body::airborne() });
    for _ in 0..60 {
        game.send(PlayerEvent::JumpPressed);
        game.send(PlayerEvent::AttackPressed);
        game.hit([9.0, 9.0]);
        game.send(PlayerEvent::LethalHit);
        game.step();
    }
    assert_eq!((game.body.grounded, game.body.vx), (true, 0.0));
    assert_eq!(game.body.clips, [Clip::Die]);
}

#[test]
fn a_respawn_brings_the_watcher_back() {
    let mut game = dead(Body::standing());
    game.send(PlayerEvent::Respawn);
    assert_eq!(game.state(), PlayerStateId::Locomotion);
    assert_eq!(game.player.watching(), Some(PlayerTarget::Idle));
}

#[test]
fn a_respawn_does_nothing_to_the_living() {
    let mut game = Game::new(Body::standing());
    game.send(PlayerEvent::AttackPressed);
    assert_eq!(game.send(PlayerEvent::Respawn), Outcome::Unchanged);
}

#[test]
fn a_jump_pressed_while_dead_does_not_follow_the_respawn() {
    let mut game = dead(Body::standing());
    game.jump();
    game.send(PlayerEvent::Respawn);
    game.run(3);
    assert_eq!(game.body.clips, [Clip::Die, Clip::Idle]);
}

#[test]
fn a_respawn_on_the_ground_after_falling_into_a_pit_is_no_landing() {
    let mut game = dead(Body::airborne());
    game.run(50);
    game.body = Body::standing();
    game.send(PlayerEvent::Respawn);
    game.run(3);
    assert_eq!(game.body.clips, [Clip::Idle]);
}
