//! The beetle and the boss, each searched whole, with its real context.

use multistate_check::explore;
use multistate_level::boss::{BossEvent, BossStateId, FULL_HEALTH, Golem, TacticsStateId};
use multistate_level::enemy::{EnemyEvent, EnemyStateId};
use multistate_level::level::Level;
use multistate_level::{Game, Vector};

use super::assert_sound;

#[test]
fn beetle() {
    let guard = Game::new(Level::default()).guard;
    let explorer = explore(guard.machine, guard.beetle)
        .events([EnemyEvent::Struck(Vector::ZERO)])
        .vary("its health runs out", |beetle| beetle.health = 0.0)
        .vary("the hero dies", |beetle| beetle.to_hero = None)
        .always("it bites only in a lunge", |enemy, beetle| {
            beetle.is_biting == (enemy.current() == EnemyStateId::Lunge)
        })
        .tick_step(8);
    let explorer = [2.0, 4.0, 6.0].into_iter().fold(explorer, |explorer, x| {
        let way = Some(Vector::new(x, 0.0));
        explorer.vary(format!("the hero is {x} away"), move |beetle| beetle.to_hero = way)
    });
    assert_sound(explorer.run());
}

#[test]
fn boss() {
    use TacticsStateId::{Crash, Pound, Rush};
    let mut keeper = Game::new(Level::default()).keeper;
    // Any trip is then over in a tick, and the golem has only its home and two walls to be at.
    keeper.machine.states_mut().retreat.speed = 600.0;
    let tactics = keeper.machine.states_mut().tactics.states_mut();
    (tactics.stalk.speed, tactics.crouch.reach, tactics.rush.speed) = (0.0, 20.0, 600.0);

    let explorer = explore(keeper.machine, keeper.golem)
        .events([BossEvent::Struck(FULL_HEALTH / 3.0), BossEvent::Rematch])
        .vary("the hero comes close", |golem: &mut Golem| golem.to_hero = Some(0.0))
        .vary("the hero leaves", |golem| golem.to_hero = None)
        .always("it hurts only in a blow", |boss, golem| {
            let is_blow = matches!(boss.states().tactics.current(), Pound | Rush | Crash);
            golem.danger.is_none() || boss.current() == BossStateId::Fight && is_blow
        })
        .always("it is defeated just when its health is gone", |boss, golem| {
            (boss.current() == BossStateId::Defeated) == (golem.health <= 0.0)
        })
        .key(|boss, golem| {
            let has_arrived = golem.feet.x == golem.plan.to;
            format!("{boss:?} {} {:?} {has_arrived}", golem.health, golem.to_hero)
        })
        .tick_step(90)
        .horizon(90);
    assert_sound(explorer.run());
}
