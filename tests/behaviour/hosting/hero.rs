//! A hero whose parent runs two machines, and one of whose leaves runs a third.

use multistate::state_machine;

use crate::support::World;
use crate::support::probes::{Alive, Duck, Fall, Ground, Hurt, Jump, Stand, Walk};

state_machine! {
    pub(super) machine Legs(world: World) {
        #[derive(Default)]
        states { Ground { Walk } , Rest: () }
        multi Move = [Walk, Rest];
        default Move;
        observe(_) { world.note("legs.observe") }
    }
}

state_machine! {
    pub(super) machine Arms(world: World) {
        #[derive(Default)]
        states { Fall }
        default Fall;
    }
}

state_machine! {
    pub(super) machine Hero(world: World) {
        #[derive(Default)]
        states { Alive runs(legs: Legs, arms: Arms) { Stand, Duck }, Hurt, Jump runs(wings: Arms) }
        default Hurt;
        observe(_) { world.note("observe") }
    }
}

pub(super) fn having_entered(target: HeroTarget) -> (Hero, World) {
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Hurt);
    hero.force_set(target, &mut World::default());
    (hero, World::default())
}
