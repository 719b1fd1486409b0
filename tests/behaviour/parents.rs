//! The guards and hooks of parents.

use multistate::{Cause, state_machine};

use crate::support::probes::*;
use crate::support::{World, cause};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states {
            Alive {
                Ground { Stand, Moving { Walk, Run } }
                Air { Jump }
                Water { Swim }
            }
            Hurt,
        }
        auto multi Move = [Run, Walk];
        auto multi Float = [Swim];
        default Hurt;

        on Hit { Ground => cancel Hurt { world.note("block") } _ => {} }
    }
}

fn hero_at(target: HeroTarget) -> Hero {
    Hero::at(HeroStates::default(), target)
}

/// The calls of a `try_reset` that every guard agrees to.
fn calls(from: HeroTarget, to: HeroTarget) -> String {
    let mut world = World::default();
    assert!(hero_at(from).try_reset(to, &mut world).is_changed());
    world.calls()
}

#[test]
fn entering_goes_from_the_outermost_parent_inward() {
    assert_eq!(
        calls(HeroTarget::Hurt, HeroTarget::Run),
        "Hurt.can_exit(Run) Ground.can_enter Moving.can_enter Run.can_enter \
         Hurt.on_exit Alive.on_enter Ground.on_enter Moving.on_enter Run.on_enter"
    );
}

#[test]
fn leaving_goes_from_the_leaf_outward() {
    assert_eq!(
        calls(HeroTarget::Run, HeroTarget::Hurt),
        "Run.can_exit(Hurt) Moving.can_exit(Hurt) Ground.can_exit(Hurt) Alive.can_exit(Hurt) \
         Run.on_exit Moving.on_exit Ground.on_exit Alive.on_exit Hurt.on_enter"
    );
}

#[test]
fn a_shared_parent_is_neither_left_nor_entered() {
    assert_eq!(
        calls(HeroTarget::Stand, HeroTarget::Jump),
        "Stand.can_exit(Jump) Ground.can_exit(Jump) Air.can_enter Jump.can_enter \
         Stand.on_exit Ground.on_exit Air.on_enter Jump.on_enter"
    );
}

#[test]
fn the_entry_guards_of_active_parents_are_asked_too() {
    assert_eq!(
        calls(HeroTarget::Walk, HeroTarget::Run),
        "Walk.can_exit(Run) Ground.can_enter Moving.can_enter Run.can_enter \
         Walk.on_exit Run.on_enter"
    );
}

#[test]
fn re_entering_a_leaf_leaves_its_parents_alone() {
    assert_eq!(
        calls(HeroTarget::Stand, HeroTarget::Stand),
        "Stand.can_exit(Stand) Ground.can_enter Stand.on_exit Stand.on_enter"
    );
}

#[test]
fn the_first_no_of_a_parent_ends_the_questions() {
    let mut world = World::denying(&["Moving.can_exit", "Ground.can_enter"]);
    let outcome = hero_at(HeroTarget::Run).try_set(HeroTarget::Hurt, &mut world);
    assert_eq!(cause(outcome), Some(Cause::CannotExit));
    assert_eq!(world.calls(), "Run.can_exit(Hurt) Moving.can_exit(Hurt)");

    let outcome = hero_at(HeroTarget::Hurt).try_set(HeroTarget::Run, &mut world);
    assert_eq!(cause(outcome), Some(Cause::CannotEnter));
    assert_eq!(world.calls(), "Hurt.can_exit(Run) Ground.can_enter");
}

#[test]
fn a_parent_is_asked_again_for_each_candidate() {
    let mut world = World::denying(&["Ground.can_enter"]);
    hero_at(HeroTarget::Hurt).force_set(HeroTarget::Move, &mut world);
    assert_eq!(world.calls(), "Ground.can_enter Ground.can_enter");
}

#[test]
fn forcing_a_leaf_asks_no_parent_and_their_hooks_see_the_leaves() {
    let mut world = World::default();
    hero_at(HeroTarget::Jump).force_set(HeroTarget::Stand, &mut world);
    assert_eq!(
        world.changes(),
        ["Jump.on_exit", "Air.on_exit", "Ground.on_enter", "Stand.on_enter"]
            .map(|hook| format!("{hook}: Jump to Stand for Stand, priority 0"))
    );
}

#[test]
fn a_parent_in_a_pattern_stands_for_its_leaves_and_exits_before_the_block() {
    let mut world = World::default();
    hero_at(HeroTarget::Jump).handle(HeroEvent::Hit, &mut world);
    hero_at(HeroTarget::Walk).handle(HeroEvent::Hit, &mut world);
    assert_eq!(
        world.calls(),
        "Walk.on_exit Moving.on_exit Ground.on_exit Alive.on_exit block Hurt.on_enter"
    );
}

#[test]
fn staying_asks_the_same_chain_as_entering() {
    let mut world = World::default();
    hero_at(HeroTarget::Float).tick(&mut world);
    assert_eq!(world.calls(), "Water.can_stay Swim.can_stay Alive.update Water.update Swim.update");

    let mut hero = hero_at(HeroTarget::Hurt);
    hero.force_set(HeroTarget::Move, &mut world);
    world.forget();
    hero.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Ground.can_enter Moving.can_enter Run.can_enter \
         Alive.update Ground.update Moving.update Run.update"
    );
}

#[test]
fn a_finish_from_any_active_state_counts_and_skips_no_update() {
    for finishing in ["Alive", "Air", "Jump"] {
        let (mut hero, mut world) = (hero_at(HeroTarget::Jump), World::default());
        world.finishing = Some(finishing);
        hero.tick(&mut world);
        assert!(hero.is_finished(), "{finishing}");
        assert_eq!(world.calls(), "Alive.update Air.update Jump.update");

        assert!(hero.can_set(HeroTarget::Hurt, &world).is_ok());
        assert_eq!(world.calls(), "", "the exit guards of parents are not asked either");
    }
}

#[test]
fn priority_and_speed_are_those_of_the_leaf_alone() {
    let figures =
        |target| (hero_at(target).priority(), hero_at(target).movement_speed_multiplier());
    assert_eq!(figures(HeroTarget::Walk), (1, 0.5));
    assert_eq!(figures(HeroTarget::Stand), (0, 0.0));
}
