//! The dice are part of the machine's value, and their numbers never change.

use multistate::{Outcome, state_machine};
use serde::{Deserialize, Serialize};

use crate::support::probes::{Duck, Flip, Jump, Run, Stand, Walk};
use crate::support::script::script;
use crate::support::{World, entered};

state_machine! {
    /// The fixture `draws.txt` depends on this declaration.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    machine Hero(world: World) {
        #[derive(Default)]
        states { Walk, Run, Duck, Jump, Flip, Stand }
        random multi Gait = [Walk: 1, Run: 2.5, Duck: 0.5];
        random multi Trick = [Jump, Flip];
        best multi Show = [Trick: 2, Gait: 1];
        auto multi Wander = [Gait, Stand];
        default Wander;
    }
}

state_machine! {
    /// And on this one.
    machine Pair(world: World) {
        #[derive(Default)]
        states { Both: () runs(left: Hero, right: Hero) }
        default Both;
    }
}

use HeroTarget as To;

fn seeded(seed: u64) -> Hero {
    let mut hero = Hero::at(HeroStates::default(), To::Stand);
    hero.seed(seed);
    hero
}

/// The first letters of the next 32 gaits.
fn gaits(hero: &mut Hero, denied: &[&'static str]) -> String {
    let draw = |_| entered(hero.try_reset(To::Gait, &mut World::denying(denied))).unwrap();
    (0..32).map(draw).map(|gait| &gait.name()[..1]).collect()
}

/// A target, and a world in which some guards refuse.
fn request(roll: usize) -> (To, World) {
    let guards = ["Walk.can_e", "Run.can_enter", "Duck.can_enter", "Jump.can_enter", "Flip.can_e"];
    let denied: Vec<_> = (0..5).filter(|bit| roll >> bit & 1 == 1).map(|bit| guards[bit]).collect();
    ([To::Gait, To::Trick, To::Show, To::Wander][roll / 32 % 4], World::denying(&denied))
}

#[test]
fn can_set_and_explain_foretell_try_reset_and_a_refusal_changes_nothing() {
    let (mut hero, mut refusals) = (seeded(1), 0);
    for (target, mut world) in script(2000).map(request) {
        let (before, foretold) = (hero.clone(), hero.can_set(target, &world));
        assert_eq!(hero.explain(target, &world).result(), foretold);
        match hero.try_reset(target, &mut world) {
            Outcome::Refused(refusal) => {
                assert_eq!((Err(refusal), &hero), (foretold, &before));
                refusals += 1;
            }
            outcome => assert_eq!(entered(outcome), foretold.ok()),
        }
    }
    assert!((200..1800).contains(&refusals));
}

#[test]
fn a_clone_and_a_loaded_save_draw_the_same() {
    let mut hero = seeded(u64::MAX);
    for (target, mut world) in script(50).map(request) {
        hero.try_reset(target, &mut world);
        let json = serde_json::from_str(&serde_json::to_string(&hero).unwrap()).unwrap();
        let bytes = postcard::from_bytes(&postcard::to_allocvec(&hero).unwrap()).unwrap();
        let copies = [hero.clone(), json, bytes].map(|mut copy| gaits(&mut copy, &[]));
        assert_eq!(copies, [&*gaits(&mut hero, &[]); 3]);
    }
}

#[test]
fn a_change_with_no_draw_and_a_watcher_that_stays_leave_the_dice_alone() {
    let (mut hero, mut world) = (Hero::at(HeroStates::default(), To::Wander), World::default());
    hero.tick(&mut World::denying(&["Walk", "Run", "Duck"]));
    hero.try_set(To::Jump, &mut world);
    assert_eq!(gaits(&mut hero, &[]), gaits(&mut seeded(0), &[]));

    hero.try_set(To::Wander, &mut world);
    let before = hero.clone();
    hero.tick(&mut world);
    assert_eq!(hero, before);
}

#[test]
fn at_seed_and_start_seed_the_first_draw() {
    for seed in 0..20 {
        let (mut hero, mut world) = (seeded(seed), World::default());
        let first = hero.can_set(To::Gait, &world).unwrap();
        assert_eq!(multistate::start(&mut hero, &mut world).next(), first);
    }
}

/// The file was worked out from the manual's account of the generator, not by this library.
#[test]
fn the_first_draws_are_pinned_for_good() {
    let mut draws = String::new();
    for seed in [0, 1, 2, 0xDEAD_BEEF, u64::MAX] {
        let mut pair = Pair::at(PairStates::default(), PairTarget::Both);
        pair.seed(seed);
        let PairStates { left, right, .. } = pair.states_mut();
        for (name, gaits) in [
            ("alone", gaits(&mut seeded(seed), &[])),
            ("no run", gaits(&mut seeded(seed), &["Run.can_enter"])),
            ("left", gaits(left, &[])),
            ("right", gaits(right, &[])),
        ] {
            draws += &format!("{gaits} seed {seed}, {name}\n");
        }
    }
    assert_eq!(draws, include_str!("../../fixtures/draws.txt"));
}
