//! Four kinds of enemy that run one [`Melee`], each with settings and a temper of its own.

pub mod grab;
pub mod melee;

use grab::{Grab, Miss};
use melee::{Duel, Melee, MeleeStates};
use multistate::state_machine;

state_machine! {
    /// Slow and strong. No parry stops its club, so it does not pass that event on.
    #[derive(Clone, Debug)]
    pub machine Ogre(duel: Duel) {
        #[derive(Default)]
        states { Doze: (), Fight: () runs(melee: Melee = MeleeStates::armed(3, 20, 9)) }
        strict;
        default Doze;

        on Parried { _ => {} }
        on tick { Doze if duel.sees_target => Fight }

        #[derive(Clone, Copy, Debug)]
        enum OgreEvent;
    }
}

state_machine! {
    /// Quick with a dagger, and quick to run.
    #[derive(Clone, Debug)]
    pub machine Goblin(nerves: Nerves) {
        #[derive(Default)]
        states {
            Lurk: (),
            Fight: () runs(melee: Melee with nerves.duel = MeleeStates::armed(1, 4, 1)),
            Flee: (),
        }
        strict;
        default Lurk;

        on Parried { Fight => pass(melee), _ => {} }
        on tick {
            Lurk if nerves.duel.sees_target && !nerves.is_alone => Fight,
            Fight if nerves.is_alone => Flee,
            Flee after(30) => Lurk,
        }

        #[derive(Clone, Copy, Debug)]
        enum GoblinEvent;
    }
}

state_machine! {
    /// Raises a shield against arrows, and then takes up the attack where it was.
    #[derive(Clone, Debug)]
    pub machine Knight(duel: Duel) {
        #[derive(Default)]
        states {
            Watch: (),
            Fight: () runs(resume melee: Melee = MeleeStates::armed(2, 10, 4)),
            Block: (),
        }
        strict;
        default Watch;

        on Parried { Fight => pass(melee), _ => {} }
        on ShotAt { Fight => Block, _ => {} }
        on tick { Watch if duel.sees_target => Fight, Block after(8) => Fight }

        #[derive(Clone, Copy, Debug)]
        enum KnightEvent;
    }
}

state_machine! {
    /// Opens with a grab, and falls back on its fists if that fails.
    #[derive(Clone, Debug)]
    pub machine Troll(duel: Duel) {
        #[derive(Default)]
        states {
            Wait: (),
            Seize: () runs(grab: Grab),
            Reel: () lasts(12),
            Fight: () runs(melee: Melee = MeleeStates::armed(1, 6, 2)),
        }
        timed by updates;
        strict;
        default Wait;

        on Parried { Seize => pass(grab), Fight => pass(melee), _ => {} }
        on tick { Wait if duel.sees_target => Seize }
        on grab.done(result: Result<u32, Miss>) {
            _ if let Ok(damage) = result => Wait { duel.damage_dealt += damage }
            _ if result == Err(Miss::Parried) => Reel,
            _ => Fight,
        }
        on finish { Reel => Fight }

        #[derive(Clone, Copy, Debug)]
        enum TrollEvent;
    }
}

/// A goblin's context, of which its [`Melee`] sees only a part.
#[derive(Clone, Debug, Default)]
pub struct Nerves {
    /// That part.
    pub duel: Duel,
    /// Whether the other goblins are gone.
    pub is_alone: bool,
}
