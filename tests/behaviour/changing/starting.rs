//! `new`, which makes the first change, and `at`, which makes none.

use multistate::{CharacterState, state_machine};

use super::{Hero, HeroStates, HeroTarget, hero_at};
use crate::support::probes::{Alive, Duck, Run, Stand, Walk};
use crate::support::{World, place};

#[derive(CharacterState)]
#[state(context = World, on_enter)]
struct Spawn {
    #[state(default = 99, range = ..=3)]
    lives: u8,
}

impl Spawn {
    fn on_enter(&mut self, world: &mut World) {
        world.note(&format!("lives={}", self.lives));
    }
}

state_machine! {
    machine Runner(world: World) {
        #[derive(Default)]
        states { Alive { Run, Walk, Stand }, Spawn }
        auto multi Move = [Run, Walk, Stand];
        initial Move;
        default Spawn;
        timed;
    }
}

state_machine! {
    machine Sneak(world: World) {
        #[derive(Default)]
        states { Spawn { Duck } }
        default Duck;
    }
}

#[test]
fn the_first_change_has_no_previous_and_is_observed() {
    let mut world = World::default();
    Hero::new(HeroStates::default(), &mut world);
    assert_eq!(
        world.changes(),
        [
            "Stand.on_enter: nothing to Stand for Stand, priority 0",
            "observe: nothing to Stand for Stand, priority 0",
        ]
    );
}

#[test]
fn an_initial_multi_chooses_and_watches() {
    let mut world = World::denying(&["Run.can_enter"]);
    let runner = Runner::new(RunnerStates::default(), &mut world);
    assert_eq!(world.calls(), "Run.can_enter Walk.can_enter Alive.on_enter Walk.on_enter");
    assert_eq!(place(&runner), "Walk in Move");
    assert_eq!(Runner::DEFAULT, RunnerTarget::Spawn);
}

#[test]
fn new_validates_and_then_enters_a_leaf_with_no_guard_asked() {
    let mut world = World::denying(&["Duck.can_enter"]);
    Sneak::new(SneakStates::default(), &mut world);
    assert_eq!(world.calls(), "lives=3 Duck.on_enter");
}

#[test]
fn at_validates_and_starts_unfinished_at_time_zero() {
    let runner = Runner::at(RunnerStates::default(), RunnerStateId::Walk);
    assert_eq!(place(&runner), "Walk");
    assert_eq!(
        (runner.states().spawn.lives, runner.is_finished(), runner.elapsed()),
        (3, false, 0)
    );
}

#[test]
fn at_a_multi_stands_in_its_last_candidate_watched_as_if_chosen() {
    assert_eq!(place(&hero_at(HeroTarget::Leap)), "Jump");
    assert_eq!(place(&hero_at(HeroTarget::Move)), "Walk in Move");
    assert_eq!(place(&hero_at(HeroTarget::Anything)), "Stand");
}
