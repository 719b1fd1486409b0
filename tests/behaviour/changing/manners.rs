//! The four methods and the four arm words, on each kind of target, from each kind of start.

use multistate::Outcome;

use super::HeroTarget::{Duck, Jump, LeapOrStand, MoveOrStand, Stand, Walk};
use super::{Hero, HeroEvent, HeroTarget, hero_at};
use crate::support::{World, place};
use Manner::{Cancel, Force, Reset, Set};

#[derive(Clone, Copy, Debug)]
enum Manner {
    Set,
    Reset,
    Cancel,
    Force,
}

impl Manner {
    fn call(self, hero: &mut Hero, target: HeroTarget, world: &mut World) -> Outcome<Hero> {
        match self {
            Set => hero.try_set(target, world),
            Reset => hero.try_reset(target, world),
            Cancel => hero.try_cancel(target, world),
            Force => hero.force_set(target, world),
        }
    }

    fn event(self, target: HeroTarget) -> HeroEvent {
        match self {
            Set => HeroEvent::Set(target),
            Reset => HeroEvent::Reset(target),
            Cancel => HeroEvent::Cancel(target),
            Force => HeroEvent::Force(target),
        }
    }
}

/// A request, in a world where each multi's first member refuses so that both must be asked.
struct Request {
    from: HeroTarget,
    finished: bool,
    to: HeroTarget,
}

fn request(from: HeroTarget, to: HeroTarget) -> Request {
    Request { from, finished: false, to }
}

fn request_when_finished(from: HeroTarget, to: HeroTarget) -> Request {
    Request { from, finished: true, to }
}

impl Request {
    fn start(&self) -> (Hero, World) {
        let mut world = World::denying(&["Flip.can_enter", "Run.can_enter"]);
        let mut hero = hero_at(Stand);
        hero.force_set(self.from, &mut world);
        if self.finished {
            hero.handle(HeroEvent::Finish, &mut world);
        }
        world.forget();
        (hero, world)
    }

    /// Both the method and the arm ask these guards, then run the hooks in order.
    #[track_caller]
    fn asks(&self, manners: &[Manner], guards: &str) {
        let (next, end) = match self.to {
            LeapOrStand => ("Jump", "Jump"),
            MoveOrStand => ("Walk", "Walk in MoveOrStand"),
            _ => ("Duck", "Duck"),
        };
        for manner in manners {
            for by_arm in [false, true] {
                let (mut hero, mut world) = self.start();
                let previous = hero.current();
                let (outcome, block) = match by_arm {
                    true => (hero.handle(manner.event(self.to), &mut world), "block "),
                    false => (manner.call(&mut hero, self.to, &mut world), ""),
                };
                let calls = format!("{guards} {previous}.on_exit {block}{next}.on_enter observe");
                assert_eq!(world.calls(), calls.trim(), "{manner:?}, by arm: {by_arm}");

                let change = outcome.change().unwrap();
                assert_eq!((change.previous(), change.next().name()), (Some(previous), next));
                assert_eq!(change.target(), self.to);
                assert_eq!((place(&hero).as_str(), hero.is_finished()), (end, false));
            }
        }
    }

    #[track_caller]
    fn is_ignored_by_set(&self) {
        let (mut hero, mut world) = self.start();
        assert_eq!(hero.try_set(self.to, &mut world), Outcome::Unchanged);
        assert_eq!(hero.handle(Set.event(self.to), &mut world), Outcome::Unchanged);
        assert_eq!(world.calls(), "");
    }
}

const ALL: &[Manner] = &[Set, Reset, Cancel, Force];

#[test]
fn another_leaf() {
    let request = request(Stand, Duck);
    request.asks(&[Set, Reset], "Stand.can_exit(Duck) Duck.can_enter");
    request.asks(&[Cancel], "Duck.can_enter");
    request.asks(&[Force], "");
}

#[test]
fn the_current_leaf() {
    let request = request(Duck, Duck);
    request.is_ignored_by_set();
    request.asks(&[Reset], "Duck.can_exit(Duck) Duck.can_enter");
    request.asks(&[Cancel], "Duck.can_enter");
    request.asks(&[Force], "");
}

#[test]
fn a_leaf_from_a_finished_state_even_itself() {
    for from in [Stand, Duck] {
        let request = request_when_finished(from, Duck);
        request.asks(&[Set, Reset, Cancel], "Duck.can_enter");
        request.asks(&[Force], "");
    }
}

#[test]
fn a_plain_multi_from_outside() {
    let request = request(Duck, LeapOrStand);
    request.asks(
        &[Set, Reset],
        "Duck.can_exit(Flip) Flip.can_enter Duck.can_exit(Jump) Jump.can_enter",
    );
    request.asks(&[Cancel, Force], "Flip.can_enter Jump.can_enter");
}

#[test]
fn a_plain_multi_is_never_already_current() {
    for from in [Jump, LeapOrStand] {
        let request = request(from, LeapOrStand);
        request.asks(
            &[Set, Reset],
            "Jump.can_exit(Flip) Flip.can_enter Jump.can_exit(Jump) Jump.can_enter",
        );
        request.asks(&[Cancel, Force], "Flip.can_enter Jump.can_enter");
    }
}

#[test]
fn a_plain_multi_from_a_finished_state() {
    for from in [Duck, LeapOrStand] {
        request_when_finished(from, LeapOrStand).asks(ALL, "Flip.can_enter Jump.can_enter");
    }
}

#[test]
fn an_auto_multi_from_outside() {
    let request = request(Duck, MoveOrStand);
    request
        .asks(&[Set, Reset], "Duck.can_exit(Run) Run.can_enter Duck.can_exit(Walk) Walk.can_enter");
    request.asks(&[Cancel, Force], "Run.can_enter Walk.can_enter");
}

#[test]
fn an_auto_multi_that_is_watching() {
    let request = request(MoveOrStand, MoveOrStand);
    request.is_ignored_by_set();
    request.asks(&[Reset], "Walk.can_exit(Run) Run.can_enter Walk.can_exit(Walk) Walk.can_enter");
    request.asks(&[Cancel, Force], "Run.can_enter Walk.can_enter");
}

#[test]
fn an_auto_multi_from_a_member_that_it_is_not_watching() {
    let request = request(Walk, MoveOrStand);
    request
        .asks(&[Set, Reset], "Walk.can_exit(Run) Run.can_enter Walk.can_exit(Walk) Walk.can_enter");
    request.asks(&[Cancel, Force], "Run.can_enter Walk.can_enter");
}

#[test]
fn an_auto_multi_from_a_finished_state_even_one_that_it_watches() {
    for from in [Duck, Walk, MoveOrStand] {
        request_when_finished(from, MoveOrStand).asks(ALL, "Run.can_enter Walk.can_enter");
    }
}

#[test]
fn a_refused_arm_does_not_run_its_block() {
    let refusals = [
        (Set, "Stand.can_exit(Duck) Duck.can_enter"),
        (Reset, "Stand.can_exit(Duck) Duck.can_enter"),
        (Cancel, "Duck.can_enter"),
    ];
    for (manner, guards) in refusals {
        let mut world = World::denying(&["Duck.can_enter"]);
        assert!(hero_at(Stand).handle(manner.event(Duck), &mut world).is_refused());
        assert_eq!(world.calls(), guards);
    }
}
