//! The boss's phases, weights, cooldowns and stagger.

use multistate_examples::boss::BossStateId::{
    Burn, Coil, Dead, Inhale, Lash, Pound, Raise, Rampage, Recover, Shielded, Staggered, Stalk,
};
use multistate_examples::boss::{Arena, Boss, BossEvent, BossStateId, BossStates, BossTarget};

use crate::runs;

fn play(boss: &mut Boss, arena: &mut Arena, frames: usize) -> Vec<(BossStateId, usize)> {
    runs((0..frames).map(|_| {
        boss.tick(arena);
        boss.current()
    }))
}

fn fight(seed: u64, mut arena: Arena, frames: usize) -> Vec<(BossStateId, usize)> {
    let mut boss = Boss::new(BossStates::default(), &mut arena);
    boss.seed(seed);
    play(&mut boss, &mut arena, frames)
}

fn wounded_at(distance: u32) -> Arena {
    Arena { health: 50, ..Arena::at_distance(distance) }
}

fn starting(attack: BossTarget) -> (Boss, Arena) {
    (Boss::at(BossStates::default(), attack), Arena::at_distance(2))
}

#[test]
fn an_attack_winds_up_strikes_once_and_recovers() {
    for (attack, windup, strike, damage) in [
        (BossTarget::Slam, (Raise, 30), (Pound, 4), 8),
        (BossTarget::Sweep, (Coil, 15), (Lash, 8), 3),
        (BossTarget::Breath, (Inhale, 40), (Burn, 20), 5),
    ] {
        let (mut boss, mut arena) = starting(attack);
        let steps = play(&mut boss, &mut arena, windup.1 + strike.1 + 26);
        assert_eq!(steps, [windup, strike, (Recover, 25), (Stalk, 1)]);
        assert_eq!(arena.damage_dealt, damage);
    }
}

#[test]
fn each_phase_opens_by_its_own_weights() {
    for (arena, shares) in [(Arena::at_distance(2), [25, 75, 0]), (wounded_at(2), [40, 20, 40])] {
        let openings: Vec<_> = (0..2000).map(|seed| fight(seed, arena.clone(), 41)[1].0).collect();
        for (windup, share) in [Raise, Coil, Inhale].into_iter().zip(shares) {
            let count = openings.iter().filter(|&&opening| opening == windup).count();
            assert!(count.abs_diff(share * 20) <= share * 3, "{count} of {windup}");
        }
    }
}

#[test]
fn no_attack_comes_again_before_its_cooldown_is_over() {
    let fight = fight(1, wounded_at(2), 20_000);
    for (strike, windup, cooldown) in [(Pound, Raise, 120), (Lash, Coil, 60), (Burn, Inhale, 200)] {
        let gaps = fight.split(|(state, _)| *state == strike).skip(1).filter_map(|after| {
            let next = after.iter().position(|(state, _)| *state == windup)?;
            Some(after[..next].iter().map(|(_, frames)| frames).sum::<usize>())
        });
        let gaps: Vec<_> = gaps.collect();
        assert!(gaps.len() > 20 && gaps.iter().all(|&gap| gap >= cooldown), "{windup}: {gaps:?}");
    }
}

#[test]
fn only_the_second_phase_reaches_a_distant_player() {
    assert_eq!(fight(0, Arena::at_distance(9), 500), [(Stalk, 500)]);
    assert_eq!(
        fight(0, wounded_at(9), 271),
        [(Rampage, 10), (Inhale, 40), (Burn, 20), (Recover, 25), (Rampage, 175), (Inhale, 1)]
    );
}

#[test]
fn an_attack_goes_on_when_the_player_runs_out_of_reach() {
    let (mut boss, mut arena) = starting(BossTarget::Slam);
    arena.distance = 9;
    assert_eq!(play(&mut boss, &mut arena, 31), [(Raise, 30), (Pound, 1)]);
}

#[test]
fn it_comes_back_from_a_stagger_to_its_attack_and_cannot_be_locked_down() {
    let (mut boss, mut arena) = starting(BossTarget::Slam);
    play(&mut boss, &mut arena, 10);
    boss.handle(BossEvent::HeavyBlow, &mut arena);
    assert_eq!(
        play(&mut boss, &mut arena, 75),
        [(Staggered, 40), (Raise, 30), (Pound, 4), (Recover, 1)]
    );
    assert!(boss.handle(BossEvent::HeavyBlow, &mut arena).is_refused());
}

/// A boss who has raised its shield, just after the second of two blows this many frames apart.
fn struck_twice(frames_apart: usize) -> (Boss, Arena) {
    let (mut boss, mut arena) = starting(BossTarget::Stalk);
    boss.handle(BossEvent::ShotAt, &mut arena);
    boss.handle(BossEvent::HeavyBlow, &mut arena);
    assert_eq!(play(&mut boss, &mut arena, frames_apart), [(Shielded, frames_apart)]);
    boss.handle(BossEvent::HeavyBlow, &mut arena);
    (boss, arena)
}

#[test]
fn the_blow_that_breaks_the_shield_staggers_the_boss_before_any_tick() {
    let (mut boss, mut arena) = struck_twice(30);
    assert_eq!(boss.current(), Staggered);
    assert_eq!(play(&mut boss, &mut arena, 41), [(Staggered, 40), (Stalk, 1)]);
}

#[test]
fn a_shield_whose_crack_has_closed_holds_until_it_is_lowered() {
    let (mut boss, mut arena) = struck_twice(31);
    assert_eq!(play(&mut boss, &mut arena, 60), [(Shielded, 90 - 31), (Stalk, 1)]);
}

#[test]
fn the_next_shield_is_whole_and_staggers_the_boss_despite_the_cooldown() {
    let (mut boss, mut arena) = struck_twice(1);
    play(&mut boss, &mut arena, 41);
    let states = [BossEvent::ShotAt, BossEvent::HeavyBlow, BossEvent::HeavyBlow].map(|event| {
        boss.handle(event, &mut arena);
        boss.current()
    });
    assert_eq!(states, [Shielded, Shielded, Staggered]);
}

#[test]
fn death_ends_an_attack_for_good() {
    let (mut boss, mut arena) = starting(BossTarget::Slam);
    arena.health = 0;
    boss.tick(&mut arena);
    boss.handle(BossEvent::HeavyBlow, &mut arena);
    assert_eq!((play(&mut boss, &mut arena, 200), arena.damage_dealt), (vec![(Dead, 200)], 0));
}
