//! A host whose save has every optional field. The fixtures depend on it.

use multistate::state_machine;
use serde::{Deserialize, Serialize};

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub(super) machine Melee {
        #[derive(Default)]
        states {
            Armed: () { Ready: (), Windup: () lasts(2), Smash: () lasts(6), Spin: () lasts(6) }
            Dazed: (),
        }
        timed by updates;
        sequence Slam = [Windup, Smash];
        sequence Sweep = [Windup, Spin];
        random multi Opener = [Smash, Spin];
        default Ready;

        on Attack { _ => Slam }
        on Gamble { _ => Opener }
        on Daze { Armed => Dazed, Dazed => resume Armed }
        on Yield { _ => done }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub(super) machine Ogre {
        #[derive(Default)]
        states {
            Idle: (),
            Roar: () cooldown(20) runs(resume voice: Melee),
            Awake: () lasts(30) runs(pause club: Melee) { Stalk: (), Eat(u32): (), Carry(String): () }
        }
        timed;
        default Idle;

        on Wake { _ => Stalk }
        on Shout { _ => Roar }
        on Find(bites: u32) buffer(4) apart { Stalk => Eat(bites), _ => wait }
        on Lift(thing: String) buffer(6) { Stalk => Carry(thing), _ => wait }
        on Nap buffer(8) apart { Stalk => Idle, _ => wait }
        on Attack { Awake => pass(club), _ => {} }
        on Gamble { Awake => pass(club), _ => {} }
        on Daze { Awake => pass(club), _ => {} }
        on Yield { Roar => pass(voice), Awake => pass(club), _ => {} }
    }
}

/// An ogre whose roar is done and cooling down. It eats in the second step of a slam, with an
/// event in each slot.
pub(super) fn mid_meal() -> Ogre {
    use OgreEvent::{Attack, Find, Gamble, Lift, Nap, Shout, Wake, Yield};

    let mut ogre = Ogre::new(OgreStates::default());
    ogre.seed(7);
    for event in [Shout, Yield, Wake, Gamble, Attack] {
        ogre.handle(event);
    }
    ogre.tick_by(2);
    for event in [Find(5), Find(6), Lift("log".into()), Nap] {
        ogre.handle(event);
    }
    ogre.tick();
    ogre
}

/// Makes the call that `roll` picks.
pub(super) fn play(ogre: &mut Ogre, roll: usize) {
    use OgreEvent::{Attack, Daze, Find, Gamble, Lift, Nap, Shout, Wake, Yield};

    let events = [Wake, Shout, Find(1), Lift("rock".into()), Nap, Attack, Gamble, Daze, Yield];
    match events.into_iter().nth(roll % 16) {
        Some(event) => _ = ogre.handle(event),
        None => _ = ogre.tick(),
    }
}
