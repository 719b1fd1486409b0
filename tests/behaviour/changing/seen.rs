//! The `Change` that guards, hooks and `observe` are given.

use multistate::{Change, CharacterState, state_machine};

use super::HeroTarget::{Anything, Duck, Move};
use super::hero_at;
use crate::support::World;

#[test]
fn each_guard_sees_its_own_candidate_and_each_hook_the_winner() {
    let mut world = World::denying(&["Run.can_enter"]);
    hero_at(Duck).try_set(Move, &mut world);
    assert_eq!(
        world.changes(),
        [
            "Duck.can_exit(Run): Duck to Run for Move, priority 2",
            "Run.can_enter: Duck to Run for Move, priority 2",
            "Duck.can_exit(Walk): Duck to Walk for Move, priority 1",
            "Walk.can_enter: Duck to Walk for Move, priority 1",
            "Duck.on_exit: Duck to Walk for Move, priority 1",
            "Walk.on_enter: Duck to Walk for Move, priority 1",
            "observe: Duck to Walk for Move, priority 1",
        ]
    );
}

#[test]
fn the_target_is_what_was_asked_for_and_not_the_nested_multi() {
    let mut world = World::default();
    hero_at(Duck).force_set(Anything, &mut world);
    assert_eq!(
        world.changes(),
        [
            "Flip.can_enter: Duck to Flip for Anything, priority 0",
            "Duck.on_exit: Duck to Flip for Anything, priority 0",
            "Flip.on_enter: Duck to Flip for Anything, priority 0",
            "observe: Duck to Flip for Anything, priority 0",
        ]
    );
}

#[test]
fn in_all_that_a_watcher_does_it_is_the_target() {
    let (mut hero, mut world) = (hero_at(Anything), World::default());
    world.deny(&["Flip.can_enter", "Jump.can_enter", "Duck.can_enter", "Run.can_enter"]);
    hero.force_set(Anything, &mut world);
    world.forget();

    hero.tick(&mut world);
    assert_eq!(
        world.changes(),
        [
            "Walk.can_exit(Run): Walk to Run for Move, priority 2",
            "Run.can_enter: Walk to Run for Move, priority 2",
            "Walk.can_enter: Walk to Walk for Move, priority 1",
        ]
    );

    world.deny(&[]);
    hero.tick(&mut world);
    assert_eq!(
        world.changes()[2..],
        [
            "Walk.on_exit: Walk to Run for Move, priority 2",
            "Run.on_enter: Walk to Run for Move, priority 2",
            "observe: Walk to Run for Move, priority 2",
        ]
    );
}

/// Follows only a draw, and yields only to it. Entering it raises its own priority.
#[derive(CharacterState, Default)]
#[state(machine = Archer, can_enter(change), can_exit(change), on_enter(change), on_exit(change))]
#[state(priority = self.shots)]
struct Shoot {
    shots: i32,
    seen: Vec<Change<Archer>>,
}

impl Shoot {
    fn can_enter(&self, change: Change<Archer>) -> bool {
        matches!(change.previous(), Some(ArcherStateId::Draw))
    }

    fn can_exit(&self, change: Change<Archer>) -> bool {
        matches!(change.next(), ArcherStateId::Draw)
    }

    fn on_enter(&mut self, change: Change<Archer>) {
        self.shots += 1;
        self.seen.push(change);
    }

    fn on_exit(&mut self, change: Change<Archer>) {
        self.seen.push(change);
    }
}

state_machine! {
    machine Archer {
        #[derive(Default)]
        states { Rest: (), Draw: (), Shoot }
        default Rest;

        on Volley { _ => force Shoot { self.shoot.shots += 10 } }
    }
}

#[test]
fn a_state_tied_to_its_machine_matches_on_the_ids() {
    use ArcherStateId::{Draw, Rest, Shoot};
    let mut archer = Archer::new(ArcherStates::default());
    let granted = [Shoot, Draw, Shoot, Rest, Draw].map(|leaf| archer.try_set(leaf).is_changed());
    assert_eq!(granted, [false, true, true, false, true]);
    assert_eq!(
        archer.states().shoot.seen,
        [Change::new(Draw, Shoot, 0), Change::new(Shoot, Draw, 0)]
    );
}

#[test]
fn the_next_priority_is_read_before_the_block_or_any_hook_runs() {
    let mut archer = Archer::new(ArcherStates::default());
    let change = archer.handle(ArcherEvent::Volley).change().unwrap();
    assert_eq!((change.next_priority(), archer.priority()), (0, 11));
    assert_eq!(archer.states().shoot.seen, [change]);
}

#[test]
fn a_hook_can_be_tested_with_a_change_made_by_hand() {
    let change = Change::new(ArcherStateId::Draw, ArcherStateId::Shoot, 3);
    assert_eq!((change.target(), change.next_priority()), (ArcherTarget::Shoot, 3));
    assert!(Shoot::default().can_enter(change));
    assert!(!Shoot::default().can_enter(Change::new(None, ArcherStateId::Shoot, 0)));
}
