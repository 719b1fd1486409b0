//! Draws of a `random multi` follow its weights.

use multistate::{Cause, CharacterState, state_machine};

use crate::support::probes::{Duck, Run, Walk};
use crate::support::{World, cause, entered, timeline};

#[derive(CharacterState, Default)]
struct Weights([f32; 3]);

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Walk, Run, Duck, Idle: Weights }
        random multi Any = [Walk: self.idle.0[0], Run: self.idle.0[1], Duck: self.idle.0[2]];
        random multi Even = [Walk, Run];
        random multi Nested = [Even, Duck: 3];
        auto random multi Wander = [Walk, Run, Duck];
        default Idle;
    }
}

use HeroTarget as To;

const DRAWS: u64 = 10_000;

fn seeded(seed: u64, weights: [f32; 3]) -> Hero {
    let mut hero = Hero::at(HeroStates { idle: Weights(weights), ..Default::default() }, To::Idle);
    hero.seed(seed);
    hero
}

fn draw(hero: &mut Hero, target: To, denied: &[&'static str]) -> usize {
    entered(hero.try_reset(target, &mut World::denying(denied))).unwrap().index()
}

/// Each count must lie within four standard deviations of its share.
#[track_caller]
fn assert_shares<const N: usize>(draw: impl FnMut(u64) -> usize, shares: [f64; N]) {
    let mut counts = [0.0; N];
    (0..DRAWS).map(draw).for_each(|index| counts[index] += 1.0);
    for (count, share) in counts.into_iter().zip(shares) {
        let mean = DRAWS as f64 * share;
        assert!((count - mean).abs() <= 4.0 * (mean * (1.0 - share)).sqrt(), "{counts:?}");
    }
}

#[test]
fn the_draws_of_one_machine_follow_the_weights() {
    for seed in [0, 1, 2, u64::MAX] {
        let mut hero = seeded(seed, [1.0, 3.0, 6.0]);
        assert_shares(|_| draw(&mut hero, To::Any, &[]), [0.1, 0.3, 0.6]);
    }
}

#[test]
fn so_do_the_first_draws_of_the_seeds_from_zero_up() {
    assert_shares(|seed| draw(&mut seeded(seed, [1.0, 3.0, 6.0]), To::Any, &[]), [0.1, 0.3, 0.6]);
}

#[test]
fn neighbouring_seeds_draw_independently() {
    let first = |seed| draw(&mut seeded(seed, [0.0; 3]), To::Even, &[]);
    assert_shares(|pair| 2 * first(2 * pair) + first(2 * pair + 1), [0.25; 4]);
}

#[test]
fn when_a_member_refuses_the_rest_share_its_chance_by_their_weights() {
    let mut hero = seeded(3, [1.0, 6.0, 3.0]);
    assert_shares(|_| draw(&mut hero, To::Any, &["Run.can_enter"]), [0.25, 0.0, 0.75]);
}

#[test]
fn a_weight_that_is_left_out_is_one_and_a_nested_multi_draws_again() {
    let mut hero = seeded(4, [0.0; 3]);
    assert_shares(|_| draw(&mut hero, To::Nested, &[]), [0.125, 0.125, 0.75]);
}

#[test]
fn extreme_weights_keep_their_proportions() {
    for (weights, shares) in [
        ([f32::INFINITY, f32::MAX, 1.0], [0.5, 0.5, 0.0]),
        ([f32::NAN, -1.0, 1e-40], [0.0, 0.0, 1.0]),
        ([1e-40, 0.0, 3e-40], [0.25, 0.0, 0.75]),
    ] {
        let mut hero = seeded(5, weights);
        assert_shares(|_| draw(&mut hero, To::Any, &[]), shares);
    }
}

#[test]
fn each_member_with_a_weight_is_tried_once_before_a_refusal() {
    let mut world = World::denying(&[""]);
    let outcome = seeded(6, [1.0, 0.0, 1.0]).try_set(To::Any, &mut world);
    assert_eq!(cause(outcome), Some(Cause::NoMember));
    let calls = world.calls();
    let mut calls: Vec<_> = calls.split(' ').collect();
    calls.sort_unstable();
    assert_eq!(calls, ["Duck.can_enter", "Walk.can_enter"]);
}

#[test]
fn a_watcher_keeps_the_current_member_until_it_cannot_stay() {
    let mut hero = Hero::at(HeroStates::default(), To::Wander);
    assert_eq!(timeline(&mut hero, &mut World::default(), 50), "Duck*50");
    assert!(hero.tick(&mut World::denying(&["Duck.can_enter"])).is_some());
    assert_eq!(hero.watching(), Some(To::Wander));
}
