//! Candidates of nested multis, and lists made at run time.

use multistate::Outcome;

use super::HeroTarget::{Anything, Duck, Flip, Jump, Leap, Move, Run, Stand};
use super::{HeroStateId, HeroTarget, hero_at};
use crate::support::{World, entered, place};

#[test]
fn nested_multis_are_flattened_and_a_repeat_is_asked_only_the_first_time() {
    let mut world = World::denying(&["Flip.can_enter", "Jump.can_enter", "Duck.can_enter"]);
    hero_at(Stand).try_cancel(Anything, &mut world);
    assert_eq!(
        world.calls(),
        "Flip.can_enter Jump.can_enter Duck.can_enter Run.can_enter \
         Stand.on_exit Run.on_enter observe"
    );
}

#[test]
fn an_exit_guard_that_refuses_one_candidate_is_still_asked_about_the_next() {
    let mut world = World::denying(&["Stand.can_exit(Flip)"]);
    hero_at(Stand).try_set(Leap, &mut world);
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Flip) Stand.can_exit(Jump) Jump.can_enter \
         Stand.on_exit Jump.on_enter observe"
    );
}

#[test]
fn can_set_asks_what_try_reset_would_and_runs_no_hook() {
    let world = World::default();
    assert_eq!(hero_at(Duck).can_set(Duck, &world), Ok(HeroStateId::Duck));
    assert_eq!(world.calls(), "Duck.can_exit(Duck) Duck.can_enter");

    let hero = hero_at(Move);
    assert_eq!(hero.can_set(Move, &world), Ok(HeroStateId::Run));
    assert_eq!(world.calls(), "Walk.can_exit(Run) Run.can_enter");
    assert_eq!(place(&hero), "Walk in Move");
}

#[test]
fn can_set_any_stops_at_the_first_target_that_is_not_refused() {
    let world = World::denying(&["Duck.can_enter"]);
    assert_eq!(hero_at(Stand).can_set_any([Duck, Leap, Run], &world), Some(HeroStateId::Flip));
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Duck) Duck.can_enter Stand.can_exit(Flip) Flip.can_enter"
    );
}

#[test]
fn try_set_any_reports_the_entry_of_the_list_as_the_target() {
    let (mut hero, mut world) = (hero_at(Stand), World::denying(&["Duck.can_enter"]));
    let outcome = hero.try_set_any([Duck, Move, Jump], &mut world).unwrap();
    assert_eq!(outcome.change().unwrap().target(), Move);
    assert_eq!(place(&hero), "Run in Move");
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Duck) Duck.can_enter Stand.can_exit(Run) Run.can_enter \
         Stand.on_exit Run.on_enter observe"
    );
}

#[test]
fn try_set_any_stops_at_what_is_already_current() {
    let mut world = World::denying(&["Flip.can_enter"]);
    assert_eq!(hero_at(Duck).try_set_any([Flip, Duck, Run], &mut world), Some(Outcome::Unchanged));
    assert_eq!(world.calls(), "Duck.can_exit(Flip) Flip.can_enter");
}

#[test]
fn try_reset_any_re_enters_what_is_already_current() {
    let mut world = World::default();
    let outcome = hero_at(Duck).try_reset_any([Duck, Run], &mut world);
    assert_eq!(outcome.and_then(entered), Some(HeroStateId::Duck));
    assert_eq!(
        world.calls(),
        "Duck.can_exit(Duck) Duck.can_enter Duck.on_exit Duck.on_enter observe"
    );
}

#[test]
fn a_list_that_is_empty_or_wholly_refused_gives_none() {
    let (mut hero, mut world) = (hero_at(Stand), World::denying(&["Stand.can_exit"]));
    for list in [vec![], vec![Duck, Leap]] {
        assert_eq!(hero.can_set_any(list.clone(), &world), None);
        assert_eq!(hero.try_set_any(list.clone(), &mut world), None);
        assert_eq!(hero.try_reset_any(list, &mut world), None);
    }
    assert_eq!(place(&hero), "Stand");
}

#[test]
fn the_members_of_an_auto_multi_are_a_list_of_leaves_that_starts_no_watch() {
    let (mut hero, mut world) = (hero_at(Stand), World::denying(&["Run.can_enter"]));
    assert_eq!(hero.can_set_any(Move.members(), &world), Some(HeroStateId::Walk));
    hero.try_set_any(Move.members(), &mut world);
    assert_eq!(place(&hero), "Walk");
}

#[test]
fn a_list_may_be_a_slice_or_an_iterator() {
    let (mut hero, mut world) = (hero_at(Stand), World::default());
    let slice: &[HeroTarget] = &[Leap, Duck];
    assert_eq!(hero.try_reset_any(slice, &mut world).and_then(entered), Some(HeroStateId::Flip));

    let reversed = Leap.members().iter().rev();
    assert_eq!(hero.try_set_any(reversed, &mut world).and_then(entered), Some(HeroStateId::Jump));
}

#[test]
fn a_list_is_not_read_past_the_winner() {
    let mut list = [Duck, Run].into_iter();
    hero_at(Stand).try_set_any(&mut list, &mut World::default());
    assert_eq!(list.next(), Some(Run));
}
