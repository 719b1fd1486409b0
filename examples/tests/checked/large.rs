//! The examples with large worlds. The scene's has real physics, and so gets random walks.

use multistate_check::{Explorer, explore};

use crate::assert_sound;

#[test]
fn boss() {
    use multistate_examples::boss::{Arena, Boss, BossEvent, BossStates};
    let explorer = explore(Boss::at(BossStates::default(), Boss::DEFAULT), Arena::at_distance(2))
        .events([BossEvent::HeavyBlow, BossEvent::ShotAt])
        .vary("is wounded", |arena| arena.health = arena.health.saturating_sub(50))
        .vary("the player runs or returns", |arena| arena.distance = 10 - arena.distance)
        .key(|boss, arena| (format!("{:?}", boss.states()), arena.health, arena.distance));
    assert_sound(explorer.par_run());
}

#[test]
fn frame_data() {
    use multistate_examples::frame_data::HeroEvent::{
        AttackPressed, DashPressed, JumpPressed, ParryPressed, Struck,
    };
    use multistate_examples::frame_data::{Hero, HeroStates, Stage};
    let explorer = explore(Hero::at(HeroStates::default(), Hero::DEFAULT), Stage::default())
        .events([DashPressed, JumpPressed, AttackPressed, ParryPressed, Struck])
        .vary("holds or lets go of attack", |stage| stage.attack_is_held ^= true)
        .key(|hero, stage| (format!("{:?}", hero.states()), stage.attack_is_held))
        .horizon(60);
    assert_sound(explorer.par_run());
}

#[test]
fn villager() {
    use multistate_examples::villager::{Needs, Villager, VillagerStates};
    let villager = |persistence| -> Explorer<'_, Villager, Needs> {
        let mut needs = Needs::at_dawn(persistence);
        explore(Villager::new(VillagerStates::default(), &mut needs), needs)
    };
    for persistence in [0, 15, 100] {
        assert_sound(villager(persistence).run());
    }
}

#[test]
fn scene() {
    use crate::hero::Hero;
    use crate::scene::{Player, PlayerEvent, PlayerStates};
    let (mut hero, hit) = (Hero::default(), PlayerEvent::Hit([-4.0, 3.0].into()));
    let explorer = explore(Player::new(PlayerStates::default(), &mut hero), hero)
        .events([PlayerEvent::JumpPressed, PlayerEvent::AttackPressed, hit])
        .vary("physics runs", |hero| (0..5).for_each(|_| hero.physics()))
        .vary("runs at the wall", |hero| (hero.stick, hero.position[0]) = (1.0, 6.0));
    assert_sound(explorer.limit(300).walk(0, 100, 500));
}
