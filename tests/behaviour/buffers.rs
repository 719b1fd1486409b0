//! Events with a `buffer`: when they are kept, spent and dropped.

use multistate::{Outcome, state_machine};

use crate::support::probes::{Duck, Fall, Hurt, Jump, Run, Stand};
use crate::support::{World, cause, entered};
use HeroEvent::{Crouch, Hit, Press};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Stand, Jump, Duck, Hurt, Fall, Run }
        default Stand;

        on Press(time: u32) buffer(time) {
            Hurt => wait,
            Fall => { world.note("block") }
            Run => finish,
            _ => Jump,
        }
        on Crouch(word: String) buffer(3) { _ => Duck { world.note(&word) } }
        on Hit { _ => force Hurt }
    }
}

fn start(target: HeroTarget) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

/// A hero who stands, and keeps a press because the jump refuses.
fn keeping(time: u32) -> (Hero, World) {
    let (mut hero, mut world) = start(HeroTarget::Stand);
    world.deny(&["Jump.can_enter"]);
    assert_eq!(hero.handle(Press(time), &mut world), Outcome::Buffered);
    world.forget();
    (hero, world)
}

#[test]
fn a_change_a_lone_block_and_finish_spend_the_event() {
    for leaf in [HeroTarget::Stand, HeroTarget::Fall, HeroTarget::Run] {
        let (mut hero, mut world) = start(leaf);
        assert_ne!(hero.handle(Press(3), &mut world), Outcome::Buffered);
        assert!(!hero.is_buffering(), "{leaf}");
    }
}

#[test]
fn wait_and_a_target_that_is_already_current_keep_the_event() {
    for leaf in [HeroTarget::Hurt, HeroTarget::Jump] {
        let (mut hero, mut world) = start(leaf);
        assert_eq!(hero.handle(Press(3), &mut world), Outcome::Buffered);
        assert!(hero.is_buffering(), "{leaf}");
        assert_eq!(world.calls(), "");
    }
}

#[test]
fn a_kept_event_is_tried_once_in_each_tick_of_its_time() {
    let (mut hero, mut world) = keeping(3);
    for still_kept in [true, true, false] {
        hero.tick(&mut world);
        assert_eq!(world.calls(), "Stand.can_exit(Jump) Jump.can_enter Stand.update");
        assert_eq!(hero.is_buffering(), still_kept);
    }
    hero.tick(&mut world);
    assert_eq!(world.calls(), "Stand.update");
}

#[test]
fn its_time_falls_by_the_step_and_it_is_tried_only_if_it_lasts_the_step() {
    let (mut hero, mut world) = keeping(10);
    hero.tick_by(9, &mut world);
    hero.tick_by(0, &mut world);
    world.deny(&[]);
    assert_eq!(hero.tick_by(1, &mut world).unwrap().next(), HeroStateId::Jump);
    assert!(!hero.is_buffering());

    let (mut hero, mut world) = keeping(10);
    world.deny(&[]);
    assert_eq!(hero.tick_by(11, &mut world), None);
    assert!(!hero.is_buffering());
}

#[test]
fn it_outlives_other_changes_and_meets_the_arm_of_the_new_state() {
    let (mut hero, mut world) = keeping(3);
    hero.handle(Hit, &mut world);
    hero.force_set(HeroTarget::Fall, &mut world);
    world.forget();
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!(world.calls(), "block Fall.update");
    assert!(!hero.is_buffering());
}

#[test]
fn a_state_that_a_kept_event_finishes_gives_way_in_that_tick() {
    let (mut hero, mut world) = keeping(3);
    hero.force_set(HeroTarget::Run, &mut world);
    assert_eq!(hero.tick(&mut world).unwrap().next(), HeroStateId::Stand);
    assert!(!hero.is_buffering());
}

#[test]
fn a_newer_event_takes_the_slot_and_keeps_its_payload_through_failed_tries() {
    let (mut hero, mut world) = keeping(9);
    world.deny(&["Duck.can_enter"]);
    hero.handle(Crouch("oof".into()), &mut world);
    assert_eq!(hero.tick(&mut world), None);

    world.deny(&[]);
    world.forget();
    hero.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Duck) Duck.can_enter Stand.on_exit oof Duck.on_enter Duck.update"
    );
    assert!(!hero.is_buffering());
}

#[test]
fn an_event_that_is_spent_at_once_still_empties_the_slot() {
    let (mut hero, mut world) = keeping(9);
    assert_eq!(entered(hero.handle(Crouch("oof".into()), &mut world)), Some(HeroStateId::Duck));
    assert!(!hero.is_buffering());
}

#[test]
fn with_no_time_nothing_is_kept_and_the_outcome_is_the_arms_own() {
    let (mut hero, mut world) = keeping(9);
    assert_eq!(cause(hero.handle(Press(0), &mut world)), Some(multistate::Cause::CannotEnter));
    assert!(!hero.is_buffering());

    hero.handle(Hit, &mut world);
    assert_eq!(hero.handle(Press(0), &mut world), Outcome::Unchanged);
    assert!(!hero.is_buffering());
}

#[test]
fn clear_buffer_drops_the_event() {
    let (mut hero, mut world) = keeping(9);
    hero.clear_buffer();
    hero.tick(&mut world);
    assert_eq!(world.calls(), "Stand.update");
}
