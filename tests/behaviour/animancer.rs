//! One test for each place where we differ, on purpose, from the state machine of Animancer.

use multistate::{Outcome, state_machine};

use crate::support::probes::{Flip, Hurt, Jump, Run, Stand};
use crate::support::{World, place};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Run, Stand, Flip, Jump, Hurt }
        auto multi Idle = [Run, Stand];
        multi Leap = [Flip, Jump];
        default Idle;

        on finish { Jump => Hurt }
    }
}

fn start(target: HeroTarget, denied: &[&'static str]) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::denying(denied))
}

#[test]
fn a_multi_chooses_once_before_any_hook_and_hooks_see_real_states() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &[]);
    hero.try_set(HeroTarget::Leap, &mut world);
    assert_eq!(
        world.changes(),
        ["Stand.can_exit(Flip)", "Flip.can_enter", "Stand.on_exit", "Flip.on_enter"]
            .map(|call| format!("{call}: Stand to Flip for Leap, priority 0"))
    );
}

#[test]
fn with_no_willing_member_the_refusal_lists_them_and_nothing_changes() {
    let (mut hero, mut world) = start(HeroTarget::Idle, &["Flip", "Jump"]);
    let Outcome::Refused(refusal) = hero.force_set(HeroTarget::Leap, &mut world) else {
        panic!("a member was entered");
    };
    assert!(refusal.to_string().contains("Flip, Jump"), "{refusal}");
    assert_eq!(place(&hero), "Stand in Idle");
}

#[test]
fn members_are_declared_but_a_list_can_come_from_data() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &["Jump"]);
    let list = "Jump Hurt Flip".split(' ').map(|name| name.parse::<HeroTarget>().unwrap());
    hero.try_set_any(list, &mut world);
    assert_eq!(place(&hero), "Hurt");
}

#[test]
fn trying_an_auto_multi_from_its_member_does_not_restart_the_member() {
    let (mut hero, mut world) = start(HeroTarget::Idle, &[]);
    assert_eq!(hero.try_set(HeroTarget::Idle, &mut world), Outcome::Unchanged);
    assert_eq!(world.calls(), "");
}

#[test]
fn the_watcher_does_not_ask_a_member_whether_it_can_exit_to_itself() {
    let (mut hero, mut world) = start(HeroTarget::Idle, &["Run.can_enter"]);
    hero.tick(&mut world);
    assert_eq!(world.calls(), "Stand.can_exit(Run) Run.can_enter Stand.update");
}

#[test]
fn a_state_entered_in_a_tick_is_updated_in_that_tick() {
    let (mut hero, mut world) = start(HeroTarget::Idle, &[]);
    hero.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Run) Run.can_enter Stand.on_exit Run.on_enter Run.update"
    );
}

#[test]
fn the_next_state_and_its_priority_are_an_argument() {
    let (hero, world) = start(HeroTarget::Run, &[]);
    hero.can_set(HeroTarget::Hurt, &world).unwrap();
    assert_eq!(world.changes(), ["Run.can_exit(Hurt): Run to Hurt for Hurt, priority 9"]);
}

#[test]
fn a_hook_only_finishes_and_the_declaration_says_where_that_leads() {
    let (mut hero, mut world) = start(HeroTarget::Jump, &[]);
    world.finishing = Some("Jump");
    assert_eq!(hero.tick(&mut world), None);
    let next = hero.tick(&mut world).unwrap().next();
    assert_eq!((next, Hero::GRAPH.arms()[0].target()), (HeroStateId::Hurt, Some("Hurt")));
}
