//! `on enter`, `on exit`, and the blocks of `finish` and `on finish`.

use multistate::state_machine;

use crate::support::World;
use crate::support::probes::{Alive, Run, Stand};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive { Stand, Run }, Carry(u32): () }
        default Stand;

        on Go { _ => Run }
        on Lift { _ => Carry(1) }
        on Halt { _ => finish { world.note("halt") } }
        on enter {
            Alive => { world.note("born") }
            Run => { world.note("puff") }
            Carry(load) => { *load += 10 }
            _ if world.ask("any") => { world.note("entered") }
        }
        on exit {
            Alive => { world.note("gone") }
            Carry(load) => { world.note(&format!("dropped{load}")) }
        }
        on finish { Run => { world.note("rested") } }
    }
}

fn at(target: HeroTarget) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

#[test]
fn every_arm_that_matches_runs_after_the_hook_of_its_state() {
    let mut world = World::default();
    let mut hero = Hero::new(HeroStates::default(), &mut world);
    assert_eq!(world.calls(), "Alive.on_enter born Stand.on_enter any entered");

    hero.force_set(HeroTarget::Run, &mut world);
    assert_eq!(world.calls(), "Stand.on_exit Run.on_enter puff any entered");

    multistate::stop(&mut hero, &mut world);
    assert_eq!(world.calls(), "Run.on_exit Alive.on_exit gone");
}

#[test]
fn they_may_change_the_data() {
    let (mut hero, mut world) = at(HeroTarget::Stand);
    hero.handle(HeroEvent::Lift, &mut world);
    world.forget();
    hero.force_set(HeroTarget::Stand, &mut world);
    assert!(world.calls().starts_with("dropped11 Alive.on_enter"));
}

#[test]
fn a_block_in_on_finish_runs_once_as_the_state_finishes_whatever_takes_it_away() {
    let (mut hero, mut world) = at(HeroTarget::Run);
    hero.handle(HeroEvent::Halt, &mut world);
    hero.handle(HeroEvent::Halt, &mut world);
    assert_eq!(world.calls(), "halt rested halt");

    hero.handle(HeroEvent::Lift, &mut world);
    assert!(!world.calls().contains("rested"));
}
