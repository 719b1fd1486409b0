//! Four enemies each run the same `Melee`, the troll once its grab has missed.
//! The player leaves in frame 40.

use multistate_examples::enemies::melee::{Duel, Melee};
use multistate_examples::enemies::{
    Goblin, GoblinStates, Knight, KnightStates, Nerves, Ogre, OgreStates, Troll, TrollStates,
};

fn doing(outer: &str, melee: &Melee) -> String {
    if outer == "Fight" { format!("Fight/{}", melee.current()) } else { outer.to_owned() }
}

fn main() {
    let duel = Duel { sees_target: true, distance: 6, damage_dealt: 0 };
    let (mut cave, mut gate, mut bridge) = (duel.clone(), duel.clone(), duel.clone());
    let mut nerves = Nerves { duel, is_alone: false };
    let mut ogre = Ogre::new(OgreStates::default(), &mut cave);
    let mut goblin = Goblin::new(GoblinStates::default(), &mut nerves);
    let mut knight = Knight::new(KnightStates::default(), &mut gate);
    let mut troll = Troll::new(TrollStates::default(), &mut bridge);

    println!("   {:15} {:15} {:15} troll", "ogre", "goblin", "knight");
    for frame in 0..=60 {
        for duel in [&mut cave, &mut nerves.duel, &mut gate, &mut bridge] {
            duel.sees_target = frame < 40;
        }
        ogre.tick(&mut cave);
        goblin.tick(&mut nerves);
        knight.tick(&mut gate);
        troll.tick(&mut bridge);
        if frame % 10 == 0 {
            println!(
                "{frame:2} {:15} {:15} {:15} {}",
                doing(ogre.current().name(), &ogre.states().melee),
                doing(goblin.current().name(), &goblin.states().melee),
                doing(knight.current().name(), &knight.states().melee),
                doing(troll.current().name(), &troll.states().melee),
            );
        }
    }
    println!("damage: {:?}", [cave, nerves.duel, gate, bridge].map(|duel| duel.damage_dealt));
}
