//! When a host's machines start, tick, are asked and stop.

use std::panic::{AssertUnwindSafe, catch_unwind};

use multistate::state_machine;

use super::hero::{Hero, HeroStateId, HeroTarget as To, LegsStateId, having_entered};
use crate::support::World;
use crate::support::probes::Air;

#[test]
fn they_start_in_order_between_the_hook_of_the_host_and_that_of_its_child() {
    let (mut hero, mut world) = having_entered(To::Hurt);
    hero.force_set(To::Stand, &mut world);
    assert_eq!(
        world.calls(),
        "Hurt.on_exit Alive.on_enter \
         Ground.can_enter Walk.can_enter Ground.on_enter Walk.on_enter legs.observe \
         Fall.on_enter Stand.on_enter observe"
    );
}

#[test]
fn they_tick_in_order_there_too_and_only_while_the_host_is_active() {
    let (mut hero, mut world) = having_entered(To::Stand);
    hero.tick(&mut world);
    assert_eq!(world.calls(), "Alive.update Ground.update Walk.update Fall.update Stand.update");

    hero.force_set(To::Hurt, &mut World::default());
    hero.tick(&mut world);
    assert_eq!(world.calls(), "Hurt.update");
}

#[test]
fn they_are_asked_and_stopped_in_reverse_between_the_child_and_the_host() {
    let (mut hero, mut world) = having_entered(To::Stand);
    hero.try_set(To::Hurt, &mut world);
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Hurt) Fall.can_exit(Fall) Walk.can_exit(Walk) Ground.can_exit(Walk) \
         Alive.can_exit(Hurt) \
         Stand.on_exit Fall.on_exit Walk.on_exit Ground.on_exit Alive.on_exit \
         Hurt.on_enter observe"
    );
    assert_eq!(hero.states().legs.current(), LegsStateId::Walk);
}

#[test]
fn a_change_inside_the_host_does_not_touch_them() {
    let (mut hero, mut world) = having_entered(To::Stand);
    hero.try_set(To::Duck, &mut world);
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Duck) Duck.can_enter Stand.on_exit Duck.on_enter observe"
    );
}

#[test]
fn re_entering_a_leaf_stops_and_starts_its_machines() {
    let (mut hero, mut world) = having_entered(To::Jump);
    hero.try_reset(To::Jump, &mut world);
    assert_eq!(
        world.calls(),
        "Fall.can_exit(Fall) Jump.can_exit(Jump) Jump.can_enter \
         Fall.on_exit Jump.on_exit Jump.on_enter Fall.on_enter observe"
    );
}

#[test]
fn hosts_nest_and_every_level_ticks_by_the_same_step() {
    state_machine! {
        machine Scene(world: World) {
            #[derive(Default)]
            states { Air runs(hero: Hero), Over: () }
            timed;
            default Over;
        }
    }
    state_machine! {
        machine Film(world: World) {
            #[derive(Default)]
            states { Roll: () runs(scene: Scene) }
            default Roll;
        }
    }

    let mut world = World::default();
    let mut film = Film::new(FilmStates::default(), &mut world);
    let scene = &mut film.states_mut().scene;
    scene.force_set(SceneTarget::Air, &mut world);
    scene.states_mut().hero.force_set(To::Jump, &mut world);
    world.forget();

    film.tick_by(7, &mut world);
    assert_eq!(film.states().scene.elapsed(), 7);
    film.force_set(FilmTarget::Roll, &mut world);
    assert_eq!(
        world.calls(),
        "Air.update Jump.update Fall.update Fall.on_exit Jump.on_exit Air.on_exit"
    );
}

#[test]
fn the_tree_can_be_used_after_a_panic_in_an_inner_machine() {
    for (call, leaf) in [
        ("Walk.update", HeroStateId::Stand),
        ("Walk.can_exit(Walk)", HeroStateId::Stand),
        ("Walk.on_exit", HeroStateId::Stand),
        ("Fall.on_enter", HeroStateId::Jump),
    ] {
        let (mut hero, mut world) = having_entered(To::Stand);
        world.panicking = Some(call);
        let result = catch_unwind(AssertUnwindSafe(|| {
            hero.tick(&mut world);
            hero.try_set(To::Jump, &mut world);
        }));
        assert_eq!((result.is_err(), hero.current()), (true, leaf), "{call}");

        let mut world = World::default();
        hero.tick(&mut world);
        assert!(world.calls().contains("Fall.update"));
        assert!(hero.try_set(To::Hurt, &mut world).is_changed());
    }
}
