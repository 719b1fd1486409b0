//! Auto multis: when a watch starts and ends, and what the watcher asks each tick.

use multistate::{Outcome, state_machine};

use crate::support::probes::{Duck, Hurt, Run, Stand, Swim, Walk};
use crate::support::{World, place};
use HeroTarget::{Idle, Move, Plain};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Swim, Run, Walk, Stand, Duck, Hurt }
        auto multi Move = [Run, Walk];
        auto multi Idle = [Swim, Move, Stand];
        multi Plain = [Duck, Move];
        default Idle;

        on Halt { _ => only Stand }
        on Restart { _ => reset only Stand }
    }
}

/// A hero who entered `target` while these guards said no, as they still do.
fn start(target: HeroTarget, denied: &[&'static str]) -> (Hero, World) {
    let mut world = World::denying(denied);
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Hurt);
    hero.force_set(target, &mut world);
    world.forget();
    (hero, world)
}

#[test]
fn the_outermost_auto_multi_on_the_way_to_the_winner_watches() {
    assert_eq!(place(&start(Idle, &["Swim"]).0), "Run in Idle");
    assert_eq!(place(&start(Move, &[]).0), "Run in Move");
    assert_eq!(place(&start(Plain, &["Duck"]).0), "Run in Move");
    assert_eq!(place(&start(Plain, &[]).0), "Duck");
}

#[test]
fn at_finds_the_watcher_inside_a_plain_multi() {
    assert_eq!(place(&Hero::at(HeroStates::default(), Plain)), "Walk in Move");
}

#[test]
fn a_member_entered_directly_is_not_watched() {
    let (mut hero, mut world) = start(HeroTarget::Walk, &[]);
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!((place(&hero), world.calls()), ("Walk".into(), "Walk.update".into()));
}

#[test]
fn entering_another_leaf_by_name_ends_the_watch() {
    let (mut hero, mut world) = start(Move, &[]);
    hero.try_set(HeroTarget::Walk, &mut world);
    assert_eq!(place(&hero), "Walk");
}

#[test]
fn re_entering_the_current_leaf_by_name_keeps_the_watch() {
    let (mut hero, mut world) = start(Move, &[]);
    assert_eq!(hero.try_set(HeroTarget::Run, &mut world), Outcome::Unchanged);
    assert!(hero.try_reset(HeroTarget::Run, &mut world).is_changed());
    assert!(hero.try_cancel(HeroTarget::Run, &mut world).is_changed());
    assert!(hero.force_set(HeroTarget::Run, &mut world).is_changed());
    assert_eq!(place(&hero), "Run in Move");
}

#[test]
fn only_acts_exactly_as_the_leaf() {
    let (mut hero, mut world) = start(Idle, &[]);
    hero.handle(HeroEvent::Halt, &mut world);
    assert_eq!(place(&hero), "Stand");

    let mut hero = Hero::at(HeroStates::default(), Idle);
    assert_eq!(hero.handle(HeroEvent::Halt, &mut world), Outcome::Unchanged);
    assert!(hero.handle(HeroEvent::Restart, &mut world).is_changed());
    assert_eq!(place(&hero), "Stand in Idle");
}

#[test]
fn an_inner_auto_multi_is_not_current_while_the_outer_one_watches() {
    let (mut hero, mut world) = start(Idle, &["Swim"]);
    assert!(hero.try_set(Move, &mut world).is_changed());
    assert_eq!(place(&hero), "Run in Move");
}

#[test]
fn an_earlier_candidate_takes_over_and_the_watch_is_kept() {
    let (mut hero, mut world) = start(Move, &["Run"]);
    world.deny(&[]);
    hero.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Walk.can_exit(Run) Run.can_enter Walk.on_exit Run.on_enter Run.update"
    );
    assert_eq!(place(&hero), "Run in Move");
}

#[test]
fn a_leaf_that_may_stay_hides_the_later_candidates() {
    let (mut hero, mut world) = start(Move, &[]);
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!(world.calls(), "Run.can_enter Run.update");
}

#[test]
fn can_stay_is_asked_in_place_of_can_enter() {
    let (mut hero, mut world) = start(Idle, &[]);
    world.deny(&["Swim.can_enter"]);
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!(world.calls(), "Swim.can_stay Swim.update");
}

#[test]
fn a_leaf_that_may_not_stay_gives_way_to_a_later_candidate() {
    let (mut hero, mut world) = start(Idle, &[]);
    world.deny(&["Swim.can_stay"]);
    hero.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Swim.can_stay Swim.can_exit(Run) Run.can_enter Swim.on_exit Run.on_enter Run.update"
    );
    assert_eq!(place(&hero), "Run in Idle");
}

#[test]
fn re_entering_asks_can_enter_and_not_can_stay() {
    let (mut hero, mut world) = start(Idle, &[]);
    hero.try_cancel(Idle, &mut world);
    assert_eq!(world.calls(), "Swim.can_enter Swim.on_exit Swim.on_enter");
}

#[test]
fn with_no_willing_candidate_the_machine_stays_and_is_still_watched() {
    let (mut hero, mut world) = start(Move, &[]);
    world.deny(&["Run.can_enter", "Walk.can_enter"]);
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!(world.calls(), "Run.can_enter Run.can_exit(Walk) Walk.can_enter Run.update");
    assert_eq!(place(&hero), "Run in Move");
}

#[test]
fn the_watcher_respects_exit_guards() {
    let (mut hero, mut world) = start(Move, &[]);
    world.deny(&["Run.can_enter", "Run.can_exit"]);
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!(world.calls(), "Run.can_enter Run.can_exit(Walk) Run.update");
}
