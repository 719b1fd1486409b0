//! `resume`, which goes back to a parent's last leaf.

use multistate::{Cause, Outcome, state_machine};

use crate::support::probes::{Hurt, Jump, Run, Stand, Walk};
use crate::support::{World, cause, place};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive: () { Ground: () { Stand, Walk, Run }, Jump }, Hurt }
        auto multi Move = [Run, Walk];
        default Hurt;

        on Recover { _ => resume Alive }
        on Land { _ => resume Ground }
        on Restart { _ => reset resume Alive }
        on Revive { _ => force resume Alive { world.note("block") } }
    }
}

/// A hero who has been through these targets.
fn after(route: &[HeroTarget]) -> (Hero, World) {
    let mut world = World::default();
    let mut hero = Hero::at(HeroStates::default(), route[0]);
    for target in &route[1..] {
        hero.force_set(target, &mut world);
    }
    world.forget();
    (hero, world)
}

fn resumed(route: &[HeroTarget], event: HeroEvent) -> String {
    let (mut hero, mut world) = after(route);
    assert!(hero.handle(event, &mut world).is_changed());
    place(&hero)
}

#[test]
fn at_first_it_aims_at_the_first_leaf_with_no_watch() {
    assert_eq!(resumed(&[HeroTarget::Hurt], HeroEvent::Recover), "Stand");
}

#[test]
fn each_parent_remembers_its_own_last_leaf() {
    let route = [HeroTarget::Run, HeroTarget::Walk, HeroTarget::Jump, HeroTarget::Hurt];
    assert_eq!(resumed(&route, HeroEvent::Recover), "Jump");
    assert_eq!(resumed(&route, HeroEvent::Land), "Walk");
}

#[test]
fn the_place_given_to_at_is_remembered_with_its_watch() {
    assert_eq!(resumed(&[HeroTarget::Move, HeroTarget::Hurt], HeroEvent::Recover), "Walk in Move");
}

#[test]
fn a_watch_that_had_ended_is_not_brought_back() {
    let route = [HeroTarget::Move, HeroTarget::Run, HeroTarget::Hurt];
    assert_eq!(resumed(&route, HeroEvent::Recover), "Run");
}

#[test]
fn the_watchers_last_choice_is_remembered() {
    let (mut hero, mut world) = after(&[HeroTarget::Move]);
    hero.tick(&mut world);
    hero.force_set(HeroTarget::Hurt, &mut world);
    hero.handle(HeroEvent::Recover, &mut world);
    assert_eq!(place(&hero), "Run in Move");
}

#[test]
fn it_aims_as_a_leaf_target_so_no_other_member_is_tried() {
    let (mut hero, mut world) = after(&[HeroTarget::Move, HeroTarget::Hurt]);
    world.deny(&["Walk.can_enter"]);
    assert_eq!(cause(hero.handle(HeroEvent::Recover, &mut world)), Some(Cause::CannotEnter));
    assert_eq!(world.calls(), "Hurt.can_exit(Walk) Walk.can_enter");
    assert_eq!(place(&hero), "Hurt");

    let change = hero.handle(HeroEvent::Revive, &mut world).change().unwrap();
    assert_eq!(change.target(), HeroTarget::Walk);
    assert_eq!(world.calls(), "Hurt.on_exit block Walk.on_enter");
}

#[test]
fn an_active_parent_is_already_current_unless_the_arm_resets() {
    let (mut hero, mut world) = after(&[HeroTarget::Move]);
    assert_eq!(hero.handle(HeroEvent::Recover, &mut world), Outcome::Unchanged);
    hero.handle(HeroEvent::Restart, &mut world);
    assert_eq!(world.calls(), "Walk.can_exit(Walk) Walk.can_enter Walk.on_exit Walk.on_enter");
    assert_eq!(place(&hero), "Walk in Move");
}
