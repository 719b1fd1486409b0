//! The feature `tracing`: one event for each change and each refusal.

mod hosts;
mod recorder;

use multistate::state_machine;
use recorder::events_of;

use crate::support::World;
use crate::support::probes::{Flip, Jump, Run, Stand};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Run, Stand, Flip, Jump }
        auto multi Idle = [Run, Stand];
        multi Leap = [Flip, Jump];
        default Idle;

        on Press buffer(3) { _ => Leap }
        on tick { Jump => finish, Flip => Jump }
    }
}

fn hero_at(target: HeroTarget) -> Hero {
    Hero::at(HeroStates::default(), target)
}

fn changed(fields: &str) -> String {
    format!("DEBUG multistate: changed machine=Hero {fields}")
}

fn refused(fields: &str) -> String {
    format!("DEBUG multistate: refused machine=Hero {fields}")
}

#[test]
fn the_first_change_has_no_previous() {
    let events = events_of(|| Hero::new(HeroStates::default(), &mut World::default()));
    assert_eq!(events, [changed("next=Run requested=Idle")]);
}

#[test]
fn a_change_is_one_event_however_many_candidates_refused() {
    let mut world = World::denying(&["Flip"]);
    let events = events_of(|| hero_at(HeroTarget::Stand).try_set(HeroTarget::Leap, &mut world));
    assert_eq!(events, [changed("previous=Stand next=Jump requested=Leap")]);
}

#[test]
fn a_refusal_is_one_event_with_its_cause() {
    let mut world = World::denying(&["Flip", "Jump"]);
    let events = events_of(|| hero_at(HeroTarget::Stand).try_set(HeroTarget::Leap, &mut world));
    assert_eq!(events, [refused("current=Stand requested=Leap cause=NoMember")]);
}

#[test]
fn each_change_that_a_tick_makes_is_an_event() {
    let (mut hero, mut world) = (hero_at(HeroTarget::Flip), World::default());
    let events = events_of(|| {
        hero.tick(&mut world);
        hero.tick(&mut world);
        hero.tick(&mut World::denying(&["Run.can_enter"]));
    });
    assert_eq!(
        events,
        [
            changed("previous=Flip next=Jump requested=Jump"),
            changed("previous=Jump next=Run requested=Idle"),
            changed("previous=Run next=Stand requested=Idle"),
        ]
    );
}

#[test]
fn each_try_of_a_kept_event_is_an_event() {
    let (mut hero, mut world) = (hero_at(HeroTarget::Stand), World::denying(&["Stand.can_exit"]));
    let events = events_of(|| {
        hero.handle(HeroEvent::Press, &mut world);
        hero.tick(&mut world);
        hero.tick(&mut World::default());
    });
    let refusal = refused("current=Stand requested=Leap cause=CannotExit");
    assert_eq!(
        events,
        [refusal.clone(), refusal, changed("previous=Stand next=Flip requested=Leap")]
    );
}

#[test]
fn asking_and_staying_are_silent() {
    let mut world = World::denying(&["Run"]);
    let events = events_of(|| {
        let mut hero = hero_at(HeroTarget::Idle);
        hero.can_set(HeroTarget::Run, &world).unwrap_err();
        hero.explain(HeroTarget::Run, &world);
        hero.try_set(HeroTarget::Idle, &mut world);
        hero.tick(&mut world);
    });
    assert_eq!(events, [""; 0]);
}
