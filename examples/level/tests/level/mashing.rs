//! Random buttons, where the platforms pass close to the rock.

use multistate_level::Vector;
use multistate_level::input::{Input, Presses};
use multistate_level::level::{FLOOR, HEIGHT, Level, SHAFT_RIGHT};
use multistate_level::settings::apply;

use crate::pilot::Pilot;

/// Fails if the middle of the hero ever gets into the rock, or out of the level.
fn mash(mut pilot: Pilot, seed: u64) {
    let mut dice = fastrand::Rng::with_seed(seed);
    for step in 0..500 {
        if step % 12 == 0 {
            let [stick, climb] = [(); 2].map(|()| f32::from(dice.i8(-1..=1)));
            let [jump, dash, attack] = [(); 3].map(|()| dice.u8(..4) == 0);
            let presses = Presses { jump, dash, attack, respawn: false };
            let (holds_run, holds_jump) = (dice.bool(), dice.bool());
            pilot.input = Input { stick, climb, holds_run, holds_jump, presses };
        }
        pilot.step();
        let at = pilot.position();
        let is_in_rock = pilot.game.level.blocks.iter().any(|block| {
            (0..4)
                .all(|side| (block[(side + 1) % 4] - block[side]).perp_dot(at - block[side]) > 0.0)
        });
        let is_in_level =
            (1.0..SHAFT_RIGHT).contains(&at.x) && (FLOOR..HEIGHT + 3.0).contains(&at.y);
        assert!(is_in_level && !is_in_rock, "seed {seed}, step {step}: at {at}");
    }
}

fn above_a_platform(seed: u64) -> Pilot {
    let level = Level::default();
    let platform = if seed.is_multiple_of(3) { level.ferry } else { level.lift };
    Pilot::new(Level { hero_start: platform.ends[0] + Vector::Y, ..level })
}

#[test]
fn no_platform_or_move_pushes_the_hero_into_the_rock() {
    for seed in 0..9 {
        mash(above_a_platform(seed), seed);
    }
}

#[test]
fn nor_does_a_file_in_which_every_fraction_is_absurd() {
    for (seed, absurd) in (0..).zip(["inf", "nan", "-1.0", "1e30"]) {
        let is_fraction = |word: &str| word.contains('.') && word.parse::<f32>().is_ok();
        let words = include_str!("../../settings.toml").split_inclusive([' ', ',', '\r', '\n']);
        let text: String = words
            .map(|word| {
                let number = word.trim_end_matches([' ', ',', '\r', '\n']);
                if is_fraction(number) { word.replace(number, absurd) } else { word.to_owned() }
            })
            .collect();
        let mut pilot = above_a_platform(seed);
        apply(text.as_bytes(), &mut pilot.game).unwrap();
        assert_ne!(pilot.game.hero.player.states().dash.speed, 18.0);
        mash(pilot, seed);
    }
}
