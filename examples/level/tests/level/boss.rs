//! The boss, in play.

use multistate_level::Vector;
use multistate_level::boss::TacticsStateId::{Crouch, Raise, Soar, Squat};
use multistate_level::boss::{BossEvent, BossStateId, FULL_HEALTH};
use multistate_level::level::{ARENA_RIGHT, Level, PORCH_LEFT, SHAFT_TOP};

use crate::pilot::Pilot;

fn in_the_arena(seed: u64) -> Pilot {
    let hero_start = Vector::new(12.0, SHAFT_TOP + 0.6);
    let mut pilot = Pilot::new(Level { hero_start, ..Level::default() });
    pilot.game.keeper.machine.seed(seed);
    pilot.wait_until(|pilot| pilot.game.keeper.tactics().is_some());
    pilot
}

#[test]
fn every_blow_falls_inside_a_warning_of_at_least_forty_steps() {
    let mut pilot = in_the_arena(1);
    pilot.game.keeper.golem.health = FULL_HEALTH / 2.0;
    let (mut warned, mut steps_warned) = (None, 0);
    for step in 0..2400 {
        // It paces to and fro, and takes every blow.
        pilot.input.stick = if step / 70 % 2 == 0 { -1.0 } else { 1.0 };
        pilot.game.hero.health = 100.0;
        pilot.step();
        let keeper = &pilot.game.keeper;
        if let Some((zone, _)) = keeper.warning() {
            (warned, steps_warned) = (Some(zone), steps_warned + 1);
        } else if let Some(danger) = keeper.blow() {
            let zone = warned.expect("a blow came with no warning");
            let reach = (danger.centre.x - zone.middle).abs() + danger.half_size.x;
            assert!(steps_warned >= 40 && reach < zone.half_width + 0.001, "{danger:?}, {zone:?}");
        } else {
            (warned, steps_warned) = (None, 0);
        }
    }
    for blow in ["Pound", "Rush", "Crash"] {
        assert!(pilot.boss_states.contains(&blow), "never saw {blow}");
    }
}

#[test]
fn the_weights_choose_the_attack_and_only_an_enraged_boss_pounces() {
    let first_attacks = |health: f32| {
        let mut counts = [0; 3];
        let keeper = in_the_arena(0).game.keeper;
        for seed in 0..1100 {
            let (mut boss, mut golem) = (keeper.machine.clone(), keeper.golem.clone());
            (golem.health, golem.to_hero) = (health, Some(1.0));
            boss.seed(seed);
            boss.tick_by(40, &mut golem);
            boss.tick(&mut golem);
            let chosen = boss.states().tactics.current();
            counts[[Raise, Crouch, Squat].iter().position(|&state| state == chosen).unwrap()] += 1;
        }
        counts.map(|count| (f64::from(count) / 100.0).round())
    };
    assert_eq!(first_attacks(FULL_HEALTH), [7.0, 4.0, 0.0]);
    assert_eq!(first_attacks(FULL_HEALTH / 2.0), [3.0, 2.0, 6.0]);
}

#[test]
fn a_hero_who_stands_still_loses_a_heart_to_each_attack_and_then_the_boss_sleeps() {
    let mut pilot = in_the_arena(0);
    pilot.game.keeper.send(BossEvent::Struck(10.0));
    pilot.wait_until(|pilot| pilot.game.hero.is_dead());
    pilot.wait_until(|pilot| !pilot.game.keeper.is_awake());

    let blows = pilot.boss_states.iter().filter(|state| ["Pound", "Rush"].contains(state));
    assert_eq!(blows.count(), 3, "{:?}", pilot.boss_states);
    let keeper = &pilot.game.keeper;
    assert_eq!((keeper.machine.current(), keeper.golem.health), (BossStateId::Sleep, FULL_HEALTH));
}

#[test]
fn a_boss_that_is_beaten_in_a_leap_comes_down_and_hurts_no_more() {
    let mut pilot = in_the_arena(0);
    pilot.game.keeper.golem.health = 10.0;
    pilot.game.hero.health = 1000.0;
    pilot.wait_until(|pilot| pilot.game.keeper.tactics().is_some_and(|t| t.current() == Soar));
    pilot.run(15);
    assert!(pilot.game.keeper.golem.feet.y > SHAFT_TOP + 1.0);
    pilot.game.keeper.send(BossEvent::Struck(10.0));
    let health = pilot.game.hero.health;
    pilot.run(300);

    assert!(pilot.game.keeper.is_defeated());
    assert_eq!((pilot.game.keeper.golem.feet.y, pilot.game.hero.health), (SHAFT_TOP, health));
}

#[test]
fn the_boss_keeps_to_its_arena() {
    let hero_start = Vector::new(ARENA_RIGHT - 2.0, SHAFT_TOP + 0.6);
    let mut pilot = Pilot::new(Level { hero_start, ..Level::default() });
    pilot.game.keeper.golem.feet.x = PORCH_LEFT - 6.0;
    pilot.game.keeper.machine.states_mut().tactics.states_mut().raise.weight = 0.0;
    pilot.wait_until(|pilot| pilot.boss_states.contains(&"Recover"));
    assert!((pilot.game.keeper.golem.feet.x - (PORCH_LEFT - 1.0)).abs() < 0.001);

    // With no lane left, it does not charge on the spot.
    pilot.run(300);
    assert_eq!(pilot.boss_states, ["Roar", "Stalk", "Crouch", "Rush", "Recover", "Stalk"]);
}

#[test]
fn a_hero_who_is_back_soon_finds_the_boss_still_wounded() {
    let mut keeper = in_the_arena(0).game.keeper;
    keeper.send(BossEvent::Struck(10.0));
    keeper.golem.feet.x += 3.0;
    for (to_hero, state) in [(None, BossStateId::Retreat), (Some(5.0), BossStateId::Fight)] {
        keeper.golem.to_hero = to_hero;
        keeper.machine.tick(&mut keeper.golem);
        assert_eq!((keeper.machine.current(), keeper.golem.health), (state, FULL_HEALTH - 10.0));
    }
}

#[test]
fn the_lantern_stays_dark_while_the_boss_stands() {
    let mut pilot = in_the_arena(0);
    pilot.game.hero.health = 1000.0;
    pilot.go_to(pilot.game.level.lantern.x);
    assert!(pilot.is_grounded() && !pilot.game.is_lantern_lit);
    pilot.game.keeper.send(BossEvent::Struck(FULL_HEALTH));
    pilot.step();
    assert!(pilot.game.is_lantern_lit);
}
