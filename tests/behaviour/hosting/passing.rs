//! `pass`.

use multistate::{Outcome, state_machine};

use crate::support::World;

/// Counts how many clones lie between it and the original.
#[derive(Debug)]
struct Copies(u8);

impl Clone for Copies {
    fn clone(&self) -> Self {
        Self(self.0 + 1)
    }
}

struct Unique;

macro_rules! limb {
    ($name:ident) => {
        state_machine! {
            machine $name(world: World) {
                #[derive(Default)]
                states { Limp: (), Tense: () }
                default Limp;

                on Gift(_gift: Unique) { _ => Tense }
                on Flex buffer(5) { _ if world.ask("can flex") => Tense, _ => wait }
                on Hit(copies: Copies, force: u8) {
                    _ => { world.note(&format!("{}({copies:?}, {force})", stringify!($name))) }
                }
            }
        }
    };
}

limb!(Leg);
limb!(Arm);

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive: () runs(leg: Leg, arm: Arm) { Calm: (), Angry: () }, Dead: () }
        default Calm;

        on Hit(copies: Copies, force: u8) { Calm => pass(arm, leg), Angry => pass(arm), _ => {} }
        on Gift(gift: Unique) { Alive => pass(arm), _ => {} }
        on Flex buffer(5) { Calm => pass(leg), _ => wait }
        on tick { Calm if self.arm.current() == ArmStateId::Tense => Angry }
    }
}

fn at(target: HeroTarget) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

#[test]
fn it_goes_in_the_written_order_with_a_clone_for_all_but_the_last() {
    let (mut hero, mut world) = at(HeroTarget::Calm);
    hero.handle(HeroEvent::Hit(Copies(0), 7), &mut world);
    assert_eq!(world.calls(), "Arm(Copies(1), 7) Leg(Copies(0), 7)");
}

#[test]
fn only_the_machines_that_are_named_get_it() {
    let (mut hero, mut world) = at(HeroTarget::Angry);
    hero.handle(HeroEvent::Hit(Copies(0), 7), &mut world);
    assert_eq!(world.calls(), "Arm(Copies(0), 7)");
}

#[test]
fn the_outcome_is_unchanged_and_the_hosts_arms_can_read_what_came_of_it() {
    let (mut hero, mut world) = at(HeroTarget::Calm);
    assert_eq!(hero.handle(HeroEvent::Gift(Unique), &mut world), Outcome::Unchanged);
    assert_eq!(hero.tick(&mut world).unwrap().next(), HeroStateId::Angry);
}

#[test]
fn a_buffered_event_is_spent_and_the_inner_machine_may_keep_it() {
    let (mut hero, _) = at(HeroTarget::Calm);
    let mut world = World::denying(&["can flex"]);
    assert_eq!(hero.handle(HeroEvent::Flex, &mut world), Outcome::Unchanged);
    assert_eq!((hero.is_buffering(), hero.states().leg.is_buffering()), (false, true));
}

#[test]
fn a_kept_event_is_passed_once_its_pattern_holds() {
    let (mut hero, mut world) = at(HeroTarget::Dead);
    assert_eq!(hero.handle(HeroEvent::Flex, &mut world), Outcome::Buffered);
    hero.try_set(HeroTarget::Calm, &mut world);
    assert_eq!(hero.tick(&mut world), None);
    assert_eq!((hero.is_buffering(), hero.states().leg.current()), (false, LegStateId::Tense));
}
