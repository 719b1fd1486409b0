//! `best multi`, and its `margin`.

use multistate::{Cause, CharacterState, state_machine};

use crate::support::probes::{Duck, Run, Walk};
use crate::support::{World, cause, entered, place};

#[derive(CharacterState, Default)]
struct Scores([f64; 3]);

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Walk, Run, Duck, Idle: Scores, Sit: (), Lie: () }
        auto best multi Urge margin(world.read("margin", 2)) = [
            Walk: world.read("walk", self.idle.0[0]),
            Run: world.read("run", self.idle.0[1]),
            Duck: world.read("duck", self.idle.0[2]),
        ];
        multi Act = [Urge, Idle];
        multi Rest = [Duck, Sit];
        best multi Lazy = [Lie: 1_u64, Rest: 2_i8, Run: 1.5_f32];
        default Idle;
    }
}

use HeroTarget as To;

fn idle(scores: [f64; 3]) -> Hero {
    Hero::at(HeroStates { idle: Scores(scores), ..HeroStates::default() }, To::Idle)
}

/// The members that are asked, when all of them refuse.
fn order(scores: [f64; 3]) -> String {
    let world = World::denying(&["Walk", "Run", "Duck"]);
    idle(scores).can_set(To::Urge, &world).unwrap_err();
    world.calls().replace("walk run duck", "").replace(".can_enter", "").trim().to_owned()
}

/// A hero whom the multi has set running, and whose scores have since changed.
fn running(scores: [f64; 3]) -> Hero {
    let mut hero = idle([0.0, 1.0, 0.0]);
    hero.try_set(To::Urge, &mut World::default());
    hero.states_mut().idle.0 = scores;
    hero
}

fn after_a_tick(mut hero: Hero) -> String {
    hero.tick(&mut World::default());
    place(&hero)
}

#[test]
fn members_are_tried_from_the_highest_score_down_and_ties_as_written() {
    assert_eq!(order([1.0, 3.0, 2.0]), "Run Duck Walk");
    assert_eq!(order([1.0, 2.0, 2.0]), "Run Duck Walk");
    assert_eq!(order([1.0, 1.0, 1.0]), "Walk Run Duck");
}

#[test]
fn scores_are_compared_as_f32_and_infinity_as_its_maximum() {
    assert_eq!(order([1.0, 1.0 + 1e-12, 0.5]), "Walk Run Duck");
    assert_eq!(order([f32::MAX.into(), f64::INFINITY, 1e300]), "Walk Run Duck");
}

#[test]
fn a_score_that_is_not_above_zero_takes_its_member_out() {
    assert_eq!(order([0.0, 1e-30, -1.0]), "Run");
    assert_eq!(order([f64::NAN, f64::NEG_INFINITY, 1.0]), "Duck");
}

#[test]
fn with_no_member_left_it_is_refused_or_a_list_goes_on() {
    let (mut hero, mut world) = (idle([0.0; 3]), World::default());
    assert_eq!(cause(hero.try_set(To::Urge, &mut world)), Some(Cause::NoMember));
    assert_eq!(cause(hero.force_set(To::Urge, &mut world)), Some(Cause::NoMember));
    assert_eq!(entered(hero.try_set(To::Act, &mut world)), Some(HeroStateId::Idle));
}

#[test]
fn scores_are_read_once_in_order_before_any_guard() {
    let mut world = World::denying(&["Duck"]);
    idle([1.0, 2.0, 3.0]).try_set(To::Urge, &mut world);
    assert_eq!(world.calls(), "walk run duck Duck.can_enter Run.can_enter Run.on_enter");
}

#[test]
fn a_member_may_be_a_multi_or_a_catch_all_anywhere_and_a_score_any_number() {
    let hero = idle([0.0; 3]);
    assert_eq!(hero.can_set(To::Lazy, &World::default()), Ok(HeroStateId::Duck));
    assert_eq!(hero.can_set(To::Lazy, &World::denying(&["Duck"])), Ok(HeroStateId::Sit));
}

#[test]
fn the_margin_goes_to_the_current_member_and_a_tie_to_the_written_order() {
    assert_eq!(after_a_tick(running([2.5, 1.0, 0.0])), "Run in Urge");
    assert_eq!(after_a_tick(running([3.0, 1.0, 0.0])), "Walk in Urge");
    assert_eq!(after_a_tick(running([0.0, 1.0, 3.0])), "Run in Urge");
    assert_eq!(after_a_tick(running([0.0, 1.0, 3.5])), "Duck in Urge");
}

#[test]
fn the_margin_does_not_save_a_member_that_is_out() {
    let (mut hero, mut world) = (running([0.5, 0.0, 0.0]), World::default());
    hero.tick(&mut world);
    assert_eq!(place(&hero), "Walk in Urge");
    assert!(!world.calls().contains("margin"));
}

#[test]
fn only_a_watcher_reads_the_margin_and_after_the_scores() {
    let (mut hero, mut world) = (running([2.0, 1.0, 0.0]), World::default());
    hero.tick(&mut world);
    assert_eq!(world.calls(), "walk run duck margin Run.can_enter Run.update");
    assert_eq!(entered(hero.try_reset(To::Urge, &mut world)), Some(HeroStateId::Walk));
}

#[test]
fn at_takes_the_last_member_as_written() {
    assert_eq!(place(&Hero::at(HeroStates::default(), To::Urge)), "Duck in Urge");
}
