//! A respawn starts clean, whatever the character was doing when it died.

use std::collections::BTreeSet;

use multistate::platformer::{Player, PlayerEvent, PlayerStateId, PlayerStates};

use crate::body::{Body, WALL_ON_LEFT};
use crate::game::Game;
use crate::random::Random;

const SEEDS: u64 = 1500;

fn act(game: &mut Game, random: &mut Random) {
    match random.below(40) {
        0..=7 => _ = game.jump(),
        8 | 9 => _ = game.send(PlayerEvent::AttackPressed),
        10 => _ = game.hit([3.0, 3.0]),
        11 | 12 => game.body.holds_jump ^= true,
        _ => {}
    }
}

fn somewhere(random: &mut Random) -> Body {
    match random.below(5) {
        0 => Body::standing(),
        1 => Body::airborne(),
        2 => Body::sliding(),
        3 => Body { nearby: Some((0.1, WALL_ON_LEFT)), vx: 2.0, vy: 2.0, ..Body::airborne() },
        _ => Body { height: 0.3, vy: -12.0, ..Body::airborne() },
    }
}

/// Lives a random life and dies, for no time or for some. Returns what it was doing.
fn live_and_die(game: &mut Game, random: &mut Random) -> PlayerStateId {
    for _ in 0..random.below(30) {
        if random.one_in(15) {
            game.body = somewhere(random);
        }
        game.step();
        act(game, random);
    }
    let last = game.state();
    game.send(PlayerEvent::LethalHit);
    for _ in 0..random.pick(&[0, 0, 1, 3, 20]) {
        game.step();
        act(game, random);
    }
    last
}

#[test]
fn the_next_life_plays_like_that_of_a_new_player() {
    let mut died_in = BTreeSet::new();
    for seed in 0..SEEDS {
        let random = &mut Random::new(seed);
        let mut states = PlayerStates::default();
        states.air_jump.count = random.pick(&[0, 1, 2]);
        states.hold_jump.leap.height = random.between(0.5, 2.0);
        let born = |mut body| Game { player: Player::new(states.clone(), &mut body), body };

        let mut reborn = born(somewhere(random));
        died_in.insert(live_and_die(&mut reborn, random));
        reborn.body = somewhere(random);
        let mut newborn = born(reborn.body.clone());
        assert!(reborn.send(PlayerEvent::Respawn).is_changed());

        for step in 0..30 {
            let seen = [&mut reborn, &mut newborn].map(|game| {
                act(game, &mut Random::new((seed * 30 + step) << 20));
                game.step();
                (game.state(), game.body.vx, game.body.vy, game.body.clips.clone())
            });
            assert_eq!(seen[0], seen[1], "seed {seed}, step {step}");
        }
    }
    assert_eq!(died_in.len(), PlayerStateId::ALL.len() - 1, "died only in {died_in:?}");
}

#[test]
fn a_press_from_the_life_before_starts_no_jump() {
    let deaths: [fn(&mut Game); 2] = [
        |game| _ = game.send(PlayerEvent::LethalHit),
        |game| _ = game.player.force_set(PlayerStateId::Die, &mut game.body),
    ];
    // No arm runs for `force_set`, so that press is dropped by the next tick, as `Player` says.
    let cases = deaths.into_iter().zip([0..8, 1..8]);
    for (steps_dead, die) in cases.flat_map(|(die, steps)| steps.map(move |steps| (steps, die))) {
        let mut game = Game::new(Body::airborne());
        game.jump();
        game.jump();
        assert!(game.player.is_buffering());
        die(&mut game);
        game.run(steps_dead);
        game.body = Body::standing();
        game.send(PlayerEvent::Respawn);
        for _ in 0..8 {
            game.step();
            assert_eq!(game.state(), PlayerStateId::Locomotion, "dead for {steps_dead} steps");
        }
    }
}

#[test]
fn a_respawn_in_the_air_has_its_air_jump_and_no_coyote_time() {
    for presses in 0..3 {
        let mut game = Game::new(Body::standing());
        for _ in 0..presses {
            game.jump();
            game.run(2);
        }
        game.send(PlayerEvent::LethalHit);
        game.body = Body::airborne();
        game.send(PlayerEvent::Respawn);
        assert_eq!([game.jump(), game.jump()], [Some(PlayerStateId::AirJump), None]);
    }
}
