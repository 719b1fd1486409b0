//! What a refusal says, and the other outcomes beside it.

use std::error::Error;

use multistate::{Cause, Change, Outcome};

use super::HeroTarget::{Anything, Duck, Leap, Stand};
use super::{Hero, HeroStateId, HeroTarget, hero_at};
use crate::support::{World, cause};

fn cause_from_stand(target: HeroTarget, denied: &[&'static str]) -> Option<Cause> {
    cause(hero_at(Stand).try_set(target, &mut World::denying(denied)))
}

#[test]
fn the_cause_is_cannot_exit_if_exit_guards_refused_every_candidate() {
    for target in [Duck, Leap] {
        assert_eq!(cause_from_stand(target, &["Stand.can_exit", "Duck"]), Some(Cause::CannotExit));
    }
}

#[test]
fn the_cause_is_cannot_enter_for_an_unwilling_leaf() {
    assert_eq!(cause_from_stand(Duck, &["Duck.can_enter"]), Some(Cause::CannotEnter));
}

#[test]
fn the_cause_is_no_member_if_any_entry_guard_of_a_multi_refused() {
    for denied in [
        ["Flip.can_enter", "Jump.can_enter"],
        ["Stand.can_exit(Flip)", "Jump.can_enter"],
        ["Flip.can_enter", "Stand.can_exit(Jump)"],
    ] {
        assert_eq!(cause_from_stand(Leap, &denied), Some(Cause::NoMember), "{denied:?}");
    }
}

#[test]
fn even_force_is_refused_by_a_multi_with_no_willing_member() {
    let mut world = World::denying(&["Flip.can_enter", "Jump.can_enter"]);
    assert_eq!(cause(hero_at(Stand).force_set(Leap, &mut world)), Some(Cause::NoMember));
    assert_eq!(world.calls(), "Flip.can_enter Jump.can_enter");
}

#[test]
fn can_set_gives_the_refusal_that_try_reset_meets() {
    let (mut hero, mut world) = (hero_at(Stand), World::denying(&["Duck.can_enter"]));
    let refusal = hero.can_set(Duck, &world).unwrap_err();
    assert_eq!((refusal.current(), refusal.target()), (HeroStateId::Stand, Duck));
    assert_eq!(hero.try_reset(Duck, &mut world), Outcome::Refused(refusal));
}

#[test]
fn a_refusal_is_an_error_that_names_both_states() {
    let message = |denied| {
        let refusal = hero_at(Stand).can_set(Duck, &World::denying(&[denied])).unwrap_err();
        Box::<dyn Error + Send + Sync>::from(refusal).to_string()
    };
    assert_eq!(message("Stand.can_exit"), "cannot leave Stand for Duck");
    assert_eq!(message("Duck.can_enter"), "cannot enter Duck from Stand");
}

#[test]
fn the_message_for_a_multi_lists_every_candidate() {
    let message = |target, denied| {
        hero_at(Duck).can_set(target, &World::denying(denied)).unwrap_err().to_string()
    };
    assert_eq!(
        message(Leap, &["Flip.can_enter", "Jump.can_enter"]),
        "cannot enter any member of Leap from Duck (tried Flip, Jump)"
    );
    assert_eq!(
        message(Anything, &["Duck.can_exit"]),
        "cannot leave Duck for Anything (tried Flip, Jump, Duck, Run, Walk, Stand)"
    );
}

#[test]
fn each_outcome_answers_its_three_questions_and_equals_only_itself() {
    let change = Change::<Hero>::new(HeroStateId::Stand, HeroStateId::Duck, 0);
    let refusal = hero_at(Stand).can_set(Duck, &World::denying(&["Duck"])).unwrap_err();
    let outcomes = [
        Outcome::Changed(change),
        Outcome::Unchanged,
        Outcome::Buffered,
        Outcome::Refused(refusal),
    ];

    assert_eq!(outcomes.map(|outcome| outcome.is_changed()), [true, false, false, false]);
    assert_eq!(outcomes.map(|outcome| outcome.is_refused()), [false, false, false, true]);
    assert_eq!(outcomes.map(|outcome| outcome.change()), [Some(change), None, None, None]);
    for outcome in outcomes {
        assert_eq!(outcomes.iter().filter(|other| **other == outcome).count(), 1);
    }
}
