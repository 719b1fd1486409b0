//! The beetle and the boss, each searched whole, frame by frame, with its real context and settings.

use multistate_check::explore;
use multistate_level::boss::{
    Boss, BossEvent, BossStateId, FULL_HEALTH, Golem, HALF_SIZE, TacticsStateId,
};
use multistate_level::enemy::{EnemyEvent, EnemyStateId};
use multistate_level::level::{Arena, Level};
use multistate_level::{Game, Vector};

use super::assert_sound;

#[test]
fn beetle() {
    let guard = Game::new(Level::default()).guard;
    let explorer = explore(guard.machine, guard.beetle)
        .hazards([EnemyEvent::Struck(Vector::ZERO)])
        .vary("its health runs out", |beetle| beetle.health = 0.0)
        .vary("the hero dies", |beetle| beetle.to_hero = None)
        .always("it bites only in a lunge", |enemy, beetle| {
            beetle.is_biting == (enemy.current() == EnemyStateId::Lunge)
        });
    let explorer = [2.0, 4.0, 6.0].into_iter().fold(explorer, |explorer, x| {
        let way = Some(Vector::new(x, 0.0));
        explorer.vary(format!("the hero is {x} away"), move |beetle| beetle.to_hero = way)
    });
    assert_sound(explorer.par_run());
}

/// The golem's part of the game's step. Each of its walks is over at once, and ends at its home or at a wall.
fn hurry(boss: &Boss, golem: &mut Golem) {
    let Arena { home, middle, half_width } = golem.arena;
    let goal = match (boss.current(), boss.states().tactics.current()) {
        (BossStateId::Retreat, _) => home.x,
        (BossStateId::Fight, TacticsStateId::Rush) => return golem.feet.x = golem.plan.to,
        _ => golem.feet.x,
    };
    let spots = [home.x, middle - half_width + HALF_SIZE.x, middle + half_width - HALF_SIZE.x];
    let nearest =
        spots.into_iter().min_by(|one, other| (one - goal).abs().total_cmp(&(other - goal).abs()));
    golem.feet.x = nearest.unwrap();
}

#[test]
fn boss() {
    use TacticsStateId::{Crouch, Rush, Soar, Squat};
    let keeper = Game::new(Level::default()).keeper;
    let explorer = explore(keeper.machine, keeper.golem)
        .hazards([BossEvent::Struck(FULL_HEALTH / 3.0), BossEvent::Rematch])
        .each_tick(hurry)
        .always("it is defeated just when its health is gone", |boss, golem| {
            (boss.current() == BossStateId::Defeated) == (golem.health <= 0.0)
        })
        .key(|boss, golem| {
            let Golem { feet, facing, health, to_hero, plan, .. } = *golem;
            let travels = matches!(boss.states().tactics.current(), Crouch | Rush | Squat | Soar);
            let trip = (travels && boss.current() == BossStateId::Fight)
                .then_some([plan.from, plan.to].map(f32::to_bits));
            ([feet.x, facing, health].map(f32::to_bits), to_hero.map(f32::to_bits), trip)
        });
    let explorer =
        [None, Some(1.0), Some(-8.0), Some(12.0)].into_iter().fold(explorer, |explorer, way| {
            explorer.vary(format!("the hero is at {way:?}"), move |golem| golem.to_hero = way)
        });
    assert_sound(explorer.par_run());
}
