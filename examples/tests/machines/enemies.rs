//! One `Melee` under four hosts, and the grab that one of them tries first.

use multistate::Drive;
use multistate_examples::enemies::melee::MeleeStateId::{Recover, Strike, Windup};
use multistate_examples::enemies::melee::{Duel, MeleeTarget};
use multistate_examples::enemies::{
    Goblin, GoblinEvent, GoblinStateId, Knight, KnightEvent, KnightStateId, Nerves, Ogre,
    OgreEvent, OgreStateId, Troll, TrollEvent, TrollStateId,
};

use crate::runs;

fn duel() -> Duel {
    Duel { sees_target: true, distance: 6, damage_dealt: 0 }
}

fn nerves() -> Nerves {
    Nerves { duel: duel(), is_alone: false }
}

/// An enemy and its context, this many frames into a fight.
fn after<M: Drive<C, States: Default>, C>(frames: u32, mut context: C) -> (M, C) {
    let mut enemy = M::new(Default::default(), &mut context);
    for _ in 0..frames {
        enemy.tick(&mut context);
    }
    (enemy, context)
}

/// The frame, distance and damage of the first blow.
fn first_blow(duel_after: impl Fn(u32) -> Duel) -> Option<(u32, u32, u32)> {
    (0..50).find_map(|frame| {
        let duel = duel_after(frame + 1);
        (duel.damage_dealt > 0).then_some((frame, duel.distance, duel.damage_dealt))
    })
}

#[test]
fn each_enemy_fights_by_its_own_settings() {
    assert_eq!(first_blow(|n| after::<Ogre, _>(n, duel()).1), Some((3 + 20, 3, 9)));
    assert_eq!(first_blow(|n| after::<Goblin, _>(n, nerves()).1.duel), Some((5 + 4, 1, 1)));
    assert_eq!(first_blow(|n| after::<Knight, _>(n, duel()).1), Some((4 + 10, 2, 4)));
}

#[test]
fn a_parry_reaches_the_melee_only_where_the_host_passes_it_on() {
    let (mut ogre, mut cave) = after::<Ogre, _>(7, duel());
    let (mut goblin, mut nerves) = after::<Goblin, _>(7, nerves());
    let (mut knight, mut gate) = after::<Knight, _>(7, duel());
    ogre.handle(OgreEvent::Parried, &mut cave);
    goblin.handle(GoblinEvent::Parried, &mut nerves);
    knight.handle(KnightEvent::Parried, &mut gate);
    let melees = [&ogre.states().melee, &goblin.states().melee, &knight.states().melee];
    assert_eq!(melees.map(|melee| melee.current()), [Windup, Recover, Recover]);
}

#[test]
fn the_host_moves_on_when_its_melee_is_done_and_can_fight_again() {
    let (mut ogre, mut cave) = after::<Ogre, _>(1, duel());
    let states = [false, false, true].map(|sees_target| {
        cave.sees_target = sees_target;
        ogre.tick(&mut cave);
        (ogre.current(), ogre.states().melee.is_done())
    });
    use OgreStateId::{Doze, Fight};
    assert_eq!(states, [(Doze, true), (Doze, true), (Fight, false)]);
}

#[test]
fn the_goblin_cannot_flee_in_the_middle_of_a_blow() {
    let (mut goblin, mut nerves) = after::<Goblin, _>(10, nerves());
    assert_eq!(goblin.states().melee.current(), Strike);
    nerves.is_alone = true;
    let states = [(); 3].map(|()| {
        goblin.tick(&mut nerves);
        goblin.current()
    });
    assert_eq!(states, [GoblinStateId::Fight, GoblinStateId::Fight, GoblinStateId::Flee]);
}

#[test]
fn the_knight_takes_up_its_attack_after_a_block() {
    let (mut knight, mut gate) = after::<Knight, _>(7, duel());
    knight.handle(KnightEvent::ShotAt, &mut gate);
    gate.distance = 9;
    let frames = (1..20).find(|_| knight.tick(&mut gate).is_some());
    assert_eq!((frames, knight.current()), (Some(8), KnightStateId::Fight));

    let melee = &knight.states().melee;
    assert_eq!((melee.current(), melee.following()), (Windup, Some(MeleeTarget::Attack)));
}

fn troll_moves(troll: &mut Troll, duel: &mut Duel, frames: u32) -> Vec<(TrollStateId, usize)> {
    runs((0..frames).map(|_| {
        troll.tick(duel);
        troll.current()
    }))
}

#[test]
fn a_grab_within_reach_does_its_damage_and_needs_no_fallback() {
    let (mut troll, mut bridge) = after::<Troll, _>(0, Duel { distance: 2, ..duel() });
    let moves = troll_moves(&mut troll, &mut bridge, 17);
    assert_eq!(moves, [(TrollStateId::Seize, 6 + 10), (TrollStateId::Wait, 1)]);
    assert_eq!(bridge.damage_dealt, 12);
}

#[test]
fn a_grab_that_falls_short_gives_way_to_the_fists_with_no_idle_frame() {
    let (mut troll, mut bridge) = after::<Troll, _>(0, Duel { distance: 3, ..duel() });
    let moves = troll_moves(&mut troll, &mut bridge, 7);
    assert_eq!(moves, [(TrollStateId::Seize, 6), (TrollStateId::Fight, 1)]);
    assert_eq!((bridge.distance, bridge.damage_dealt), (2, 0), "it has taken its first step");
}

#[test]
fn a_parried_grab_makes_the_troll_reel_before_it_falls_back() {
    let (mut troll, mut bridge) = after::<Troll, _>(3, Duel { distance: 2, ..duel() });
    troll.handle(TrollEvent::Parried, &mut bridge);
    let moves = troll_moves(&mut troll, &mut bridge, 13);
    assert_eq!(moves, [(TrollStateId::Reel, 12), (TrollStateId::Fight, 1)]);
}
