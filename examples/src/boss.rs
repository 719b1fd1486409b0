//! A boss with two phases, who draws its attacks by weight. All of its choosing is declared.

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
                Fists: InReach cooldown(120) { Raise: () lasts(30), Pound: Blow = Blow(8) lasts(4) }
                Tail: InReach cooldown(60) { Coil: () lasts(15), Lash: Blow = Blow(3) lasts(8) }
                Fire: () cooldown(200) { Inhale: () lasts(40), Burn: Blow = Blow(5) lasts(20) }
                Recover: () lasts(25),
            }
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

        on HeavyBlow { Pound | Lash | Burn | Dead => {}, _ => Staggered }
        on tick {
            Fighting | Staggered if arena.health == 0 => Dead,
            Stalk if arena.boss_is_wounded() => Rampage,
            Stalk after(40) => Calm,
            Rampage after(10) => Enraged,
        }
        on finish {
            // Forced, since the stagger has started the cooldown of the attack that it broke into.
            Staggered => force resume Fighting,
            Recover if arena.boss_is_wounded() => Rampage,
        }

        #[derive(Clone, Copy, Debug)]
        enum BossEvent;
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

/// The step of an attack that does this much damage.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Arena, on_enter)]
pub struct Blow(u32);

impl Blow {
    fn on_enter(&mut self, arena: &mut Arena) {
        arena.damage_dealt += self.0;
    }
}
