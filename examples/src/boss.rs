//! A boss with two phases and a shield, who draws its attacks by weight.

use multistate::{CharacterState, state_machine};

state_machine! {
    /// Stalks while it is healthy, and rampages once it is wounded.
    #[derive(Clone, Debug)]
    pub machine Boss(arena: Arena) {
        #[derive(Default)]
        states {
            Fighting: () {
                Stalk: (),
                Rampage: (),
                Fists: InReach cooldown(120) { Raise: () lasts(30), Pound: () lasts(4) }
                Tail: InReach cooldown(60) { Coil: () lasts(15), Lash: () lasts(8) }
                Fire: () cooldown(200) { Inhale: () lasts(40), Burn: () lasts(20) }
                Recover: () lasts(25),
            }
            Shielded: () lasts(90) runs(shield: Shield),
            Staggered: () lasts(40) cooldown(300),
            Dead: () final,
        }
        timed by updates;
        strict;
        default Stalk;

        sequence Slam = [Raise, Pound, Recover];
        sequence Sweep = [Coil, Lash, Recover];
        sequence Breath = [Inhale, Burn, Recover];
        random multi Calm = [Slam: 1, Sweep: 3];
        random multi Enraged = [Slam: 2, Sweep: 1, Breath: arena.distance];

        on ShotAt { Stalk | Rampage => Shielded, _ => {} }
        on HeavyBlow { Shielded => pass(shield), Pound | Lash | Burn | Dead => {}, _ => Staggered }
        // Forced, so that a broken shield staggers even a boss that has just been staggered.
        on shield.Broken { _ => force Staggered }

        on enter {
            Pound => { arena.damage_dealt += 8 }
            Lash => { arena.damage_dealt += 3 }
            Burn => { arena.damage_dealt += 5 }
        }
        on tick {
            Fighting | Shielded | Staggered if arena.health == 0 => Dead,
            Stalk if arena.boss_is_wounded() => Rampage,
            Stalk after(40) => Calm,
            Rampage after(10) => Enraged,
        }
        on finish {
            // Forced, since the stagger has started the cooldown of the attack that it broke into.
            Staggered => force resume Fighting,
            Recover | Shielded if arena.boss_is_wounded() => Rampage,
        }

        #[derive(Clone, Copy, Debug)]
        enum BossEvent;
    }
}

state_machine! {
    /// Breaks at a second blow, unless the crack from the first has closed. It knows of no boss.
    #[derive(Clone, Debug)]
    pub machine Shield {
        #[derive(Default)]
        states { Whole: (), Cracked: () lasts(30), Broken: () final }
        timed by updates;
        strict;
        default Whole;

        on HeavyBlow { Whole => Cracked, Cracked => Broken, Broken => {} }
    }
}

/// What the boss knows of the fight.
#[derive(Clone, Debug)]
pub struct Arena {
    /// The boss's health, out of 100.
    pub health: u32,
    /// How far away the player is.
    pub distance: u32,
    /// The damage that the boss has done.
    pub damage_dealt: u32,
}

impl Arena {
    /// The start of a fight, with the player this far away.
    pub fn at_distance(distance: u32) -> Self {
        Self { health: 100, distance, damage_dealt: 0 }
    }

    fn boss_is_wounded(&self) -> bool {
        self.health <= 50
    }
}

/// An attack that starts only at close range, and then goes on wherever the player runs.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Arena, can_enter(once))]
pub struct InReach;

impl InReach {
    fn can_enter(&self, arena: &Arena) -> bool {
        arena.distance <= 3
    }
}
