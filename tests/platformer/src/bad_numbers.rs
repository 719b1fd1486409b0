//! A NaN or an infinity from outside counts as 0, and never reaches a save.

use std::collections::BTreeSet;

use multistate::CharacterState;
use multistate::platformer::{Movement, Player, PlayerEvent, PlayerStateId};

use crate::body::{Body, WALL_ON_RIGHT, normal_at};
use crate::game::Game;
use crate::random::Random;
use crate::settings;

const BAD: [f32; 4] = [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
const SEEDS: u64 = 30;
const STEPS: u32 = 60;

/// Every number that the states are given in one step.
#[derive(Clone, Debug)]
struct Readings {
    body: Body,
    push: [f32; 2],
    multiplier: f32,
}

type Source = fn(&mut Readings) -> &mut f32;

const SOURCES: &[(&str, Source)] = &[
    ("stick x", |given| &mut given.body.stick[0]),
    ("stick y", |given| &mut given.body.stick[1]),
    ("velocity x", |given| &mut given.body.vx),
    ("velocity y", |given| &mut given.body.vy),
    ("ground velocity x", |given| &mut given.body.ground_velocity[0]),
    ("ground velocity y", |given| &mut given.body.ground_velocity[1]),
    ("gravity", |given| &mut given.body.gravity),
    ("delta time", |given| &mut given.body.dt),
    ("push x", |given| &mut given.push[0]),
    ("push y", |given| &mut given.push[1]),
    ("multiplier", |given| &mut given.multiplier),
];

impl Readings {
    fn random(random: &mut Random) -> Self {
        let mut vector = |size: f32| [(); 2].map(|()| random.between(-size, size));
        let (stick, [vx, vy], ground_velocity, push) =
            (vector(1.0), vector(15.0), vector(3.0), vector(9.0));
        let body = Body {
            stick,
            vx,
            vy,
            ground_velocity,
            grounded: random.flag(),
            holds_jump: random.flag(),
            normals: vec![random.pick(&[WALL_ON_RIGHT, normal_at(90.0), normal_at(120.0)])],
            dt: 0.05,
            ..Body::standing()
        };
        Self { body, push, multiplier: 1.0 }
    }

    /// Returns the body, with the event that `roll` picks, a tick and steering applied.
    fn step(self, player: &mut Player, roll: usize) -> Body {
        let Self { mut body, push, multiplier } = self;
        let event = match roll % 24 {
            0..=4 => PlayerEvent::JumpPressed,
            5 => PlayerEvent::AttackPressed,
            6 => PlayerEvent::Hit(push.into()),
            7 => PlayerEvent::LethalHit,
            _ => PlayerEvent::Respawn,
        };
        player.handle(event, &mut body);
        player.tick(&mut body);
        Movement::default().steer(&mut body, multiplier);
        body
    }
}

#[track_caller]
fn assert_loads(player: &Player) {
    let save = serde_json::to_string(player).unwrap();
    let loaded =
        serde_json::from_str::<Player>(&save).unwrap_or_else(|error| panic!("{error}: {save}"));
    // JSON writes a bad number as `null`, which an `Option` would load.
    assert_eq!(&loaded, player);
}

#[test]
fn each_bad_reading_acts_as_zero() {
    for &(name, source) in SOURCES {
        let mut visited = BTreeSet::new();
        for seed in 0..SEEDS {
            let random = &mut Random::new(seed);
            let mut players = [(); 2].map(|()| Game::new(Body::standing()).player);
            for _ in 0..STEPS {
                let (mut bad, roll) = (Readings::random(random), random.below(24));
                let mut zero = bad.clone();
                if random.flag() {
                    (*source(&mut bad), *source(&mut zero)) = (random.pick(&BAD), 0.0);
                }
                let context = format!("{name} of {}, seed {seed}", source(&mut bad));
                let given_vy = bad.body.vy;
                let (bad, zero) =
                    (bad.step(&mut players[0], roll), zero.step(&mut players[1], roll));
                assert_eq!(players[0], players[1], "{context}");
                assert_eq!((bad.vx, bad.clips), (zero.vx, zero.clips), "{context}");
                // A state need not mend a velocity that it has no reason to set.
                let is_untouched = bad.vy.to_bits() == given_vy.to_bits() && zero.vy == 0.0;
                assert!(
                    bad.vy == zero.vy || is_untouched,
                    "{} and {} for {context}",
                    bad.vy,
                    zero.vy
                );
                visited.insert(players[0].current());
            }
        }
        assert!(visited.len() >= PlayerStateId::ALL.len() - 1, "{name}: only {visited:?}");
    }
}

#[test]
fn a_bad_normal_is_neither_a_wall_nor_a_slope() {
    for bad in BAD {
        for normal in [[bad, bad], [bad, 0.0], [0.0, bad], [bad, 1.0]] {
            for grounded in [true, false] {
                let plain = Body { grounded, vx: 5.0, normals: Vec::new(), ..Body::sliding() };
                let spoiled =
                    Body { normals: vec![normal], nearby: Some((0.0, normal)), ..plain.clone() };
                let [plain, spoiled] = [plain, spoiled].map(|body| {
                    let mut game = Game::new(body);
                    (game.state(), game.jump(), game.body.vx, game.body.vy)
                });
                assert_eq!(spoiled, plain, "{normal:?}");
            }
        }
    }
}

#[test]
fn a_save_loads_and_the_velocity_is_finite_whatever_the_numbers() {
    for seed in 0..SEEDS * 4 {
        let random = &mut Random::new(seed);
        random.gives_nan = true;
        let mut player = Game::new(Body::standing()).player;
        for step in 0..STEPS {
            if step % 20 == 10 {
                for setting in settings::OF_STATES {
                    *(setting.field)(player.states_mut()) = random.number();
                }
                player.states_mut().validate();
            }
            let mut given = Readings::random(random);
            SOURCES.iter().for_each(|(_, source)| *source(&mut given) = random.number());
            given.body.normals.push(random.vector());
            given.body.nearby = random.flag().then(|| (0.0, random.vector()));
            let given_vy = given.body.vy;
            let body = given.step(&mut player, random.below(24));
            assert_loads(&player);
            let is_sound = body.vy.is_finite() || body.vy.to_bits() == given_vy.to_bits();
            assert!(body.vx.is_finite() && is_sound, "seed {seed}: {body:?}");
        }
    }
}

#[test]
fn a_push_that_waits_for_its_flinch_is_saved_as_a_number() {
    for bad in BAD {
        let mut game = Game::new(Body::standing());
        game.player.states_mut().flinch.push([bad, bad].into());
        assert_loads(&game.player);
    }
}

#[test]
fn every_setting_is_finite_once_validated() {
    for bad in BAD {
        for setting in settings::OF_STATES {
            let mut player = Game::new(Body::standing()).player;
            *(setting.field)(player.states_mut()) = bad;
            player.states_mut().validate();
            assert!((setting.field)(player.states_mut()).is_finite(), "{} of {bad}", setting.name);
            assert_loads(&player);
        }
        for setting in settings::OF_MOVEMENT {
            let mut movement = Movement::default();
            *(setting.field)(&mut movement) = bad;
            movement.validate();
            assert!((setting.field)(&mut movement).is_finite(), "{} of {bad}", setting.name);
        }
    }
}

#[test]
fn a_bad_stick_brings_the_body_to_rest() {
    for bad in BAD {
        for multiplier in [0.0, 1.0] {
            let mut body = Body { stick: [bad, bad], vx: 5.0, ..Body::standing() };
            (0..100).for_each(|_| Movement::default().steer(&mut body, multiplier));
            assert_eq!(body.vx, 0.0, "{bad}");
        }
    }
}
