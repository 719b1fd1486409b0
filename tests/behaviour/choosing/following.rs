//! A `sequence` as a target, a member and a pattern, and when it is being followed.

use multistate::{Outcome, state_machine};

use crate::support::probes::{Duck, Flip, Jump, Run, Swim};
use crate::support::{World, entered, place, timeline};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Awake: () { Stand: (), Run, Flip, Jump, Swim, Duck }, Hurt: () }
        default Stand;

        multi Leap = [Flip, Jump];
        sequence Dive = [Leap, Swim];
        sequence Wade = [Duck, Swim];
        auto multi Travel = [Run, Dive, Wade, Stand];

        on Skip { _ => finish }
        on Back { _ => resume Awake }
        on Ask { Dive => { world.note("in the dive") } _ => {} }
    }
}

use HeroTarget as To;

/// A hero who has come through `target` to the second step of the dive.
fn swimming(target: To) -> (Hero, World) {
    let mut hero = Hero::at(HeroStates::default(), To::Stand);
    let mut world = World::denying(&["Run.can_enter"]);
    hero.try_set(target, &mut world);
    hero.handle(HeroEvent::Skip, &mut world);
    hero.tick(&mut world);
    world.forget();
    assert_eq!((hero.current(), hero.following()), (HeroStateId::Swim, Some(To::Dive)));
    (hero, world)
}

#[test]
fn as_a_target_it_is_the_candidates_of_its_first_step() {
    assert_eq!(To::Dive.members(), [HeroStateId::Flip, HeroStateId::Jump]);
    let hero = Hero::at(HeroStates::default(), To::Dive);
    assert_eq!((hero.current(), hero.following()), (HeroStateId::Jump, Some(To::Dive)));
    assert!(hero.can_set(To::Dive, &World::denying(&["Flip", "Jump.can_enter"])).is_err());
}

#[test]
fn it_is_among_the_multis_in_the_target_enum() {
    assert_eq!(To::ALL[7..], [To::Leap, To::Dive, To::Wade, To::Travel]);
}

#[test]
fn in_a_pattern_it_is_the_leaves_of_all_its_steps_followed_or_not() {
    let in_dive = HeroStateId::ALL.iter().filter(|leaf| leaf.in_dive());
    assert_eq!(in_dive.map(|leaf| leaf.name()).collect::<Vec<_>>(), ["Flip", "Jump", "Swim"]);
    assert!(HeroStateId::Swim.in_travel());

    let mut world = World::default();
    Hero::at(HeroStates::default(), To::Swim).handle(HeroEvent::Ask, &mut world);
    assert_eq!(world.calls(), "in the dive");
}

#[test]
fn while_followed_it_is_already_current_and_reset_starts_it_again() {
    let (mut hero, mut world) = swimming(To::Dive);
    assert_eq!(hero.try_set(To::Dive, &mut world), Outcome::Unchanged);
    assert_eq!(entered(hero.try_reset(To::Dive, &mut world)), Some(HeroStateId::Flip));
}

#[test]
fn any_other_change_ends_it_even_to_one_of_its_steps() {
    for (target, following) in [(To::Jump, None), (To::Leap, None), (To::Wade, Some(To::Wade))] {
        let (mut hero, mut world) = swimming(To::Dive);
        hero.try_set(target, &mut world);
        assert_eq!(hero.following(), following);
    }
}

#[test]
fn re_entering_the_current_leaf_keeps_it_and_resume_brings_it_back() {
    let (mut hero, mut world) = swimming(To::Travel);
    hero.try_reset(To::Swim, &mut world);
    assert_eq!(hero.following(), Some(To::Dive));

    hero.try_set(To::Hurt, &mut world);
    assert_eq!(hero.following(), None);
    hero.handle(HeroEvent::Back, &mut world);
    assert_eq!((place(&hero), hero.following()), ("Swim in Travel".into(), Some(To::Dive)));
}

#[test]
fn a_watcher_asks_the_current_step_in_the_place_of_the_sequence() {
    let (mut hero, mut world) = swimming(To::Travel);
    hero.tick(&mut world);
    assert_eq!(world.calls(), "Swim.can_exit(Run) Run.can_enter Swim.can_stay Swim.update");
    assert_eq!(timeline(&mut hero, &mut World::default(), 1), "Run*1");
}

#[test]
fn only_the_followed_sequence_holds_a_shared_step() {
    let (mut hero, mut world) = swimming(To::Travel);
    world.deny(&["Run.can_enter", "Swim.can_stay"]);
    hero.tick(&mut world);
    assert_eq!((place(&hero), hero.following()), ("Duck in Travel".into(), Some(To::Wade)));
}

#[test]
fn it_can_be_the_default_and_the_initial_target_if_its_first_step_is_a_catch_all() {
    state_machine! {
        machine Lights {
            #[derive(Default)]
            states { Dark: () lasts(1), Red: () lasts(2), Green: () lasts(3) }
            timed by updates;
            sequence Boot = [Dark, Green];
            sequence Cycle = [Red, Green];
            initial Boot;
            default Cycle;
        }
    }

    let mut lights = Lights::new(LightsStates::default());
    assert_eq!(timeline(&mut lights, &mut (), 11), "Dark*1 Green*3 Red*2 Green*3 Red*2");
}

#[test]
fn the_watch_is_kept_through_the_steps_and_only_ends_both() {
    state_machine! {
        machine Clerk {
            #[derive(Default)]
            states { Read: () lasts(1), Sign: () lasts(9) }
            timed by updates;
            sequence Form = [Read, Sign];
            auto multi Work = [Form];
            default Work;
            on Reread { _ => only Read }
        }
    }

    let mut clerk = Clerk::new(ClerkStates::default());
    timeline(&mut clerk, &mut (), 3);
    assert_eq!(
        (place(&clerk), clerk.following()),
        ("Sign in Work".into(), Some(ClerkTarget::Form))
    );
    clerk.handle(ClerkEvent::Reread);
    assert_eq!((place(&clerk), clerk.following()), ("Read".into(), None));
}
