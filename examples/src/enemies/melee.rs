//! Close combat, written once. It knows nothing of the enemies that run it.

use multistate::{CharacterState, state_machine};

state_machine! {
    /// Closes in and attacks, until there is nobody left to fight.
    #[derive(Clone, Debug)]
    pub machine Melee(duel: Duel) {
        #[derive(Default)]
        states {
            Approach,
            Windup lasts(self.windup.frames),
            Strike lasts(2),
            Recover: () lasts(6),
        }
        timed by updates;
        strict;
        default Approach;

        sequence Attack = [Windup, Strike, Recover];

        on Parried { Windup => force Recover, _ => {} }
        on tick {
            Approach if !duel.sees_target => done,
            Approach if duel.distance <= self.approach.reach => Attack,
        }
    }
}

impl MeleeStates {
    /// The settings for one weapon.
    pub fn armed(reach: u32, windup: u32, damage: u32) -> Self {
        Self {
            approach: Approach { reach },
            windup: Windup { frames: windup },
            strike: Strike { damage },
            recover: (),
        }
    }
}

/// What a fighter knows of its target.
#[derive(Clone, Debug, Default)]
pub struct Duel {
    /// Whether there is one.
    pub sees_target: bool,
    /// How far away it is.
    pub distance: u32,
    /// The damage that it has taken.
    pub damage_dealt: u32,
}

/// Walks toward the target.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Duel, update)]
pub struct Approach {
    reach: u32,
}

impl Approach {
    fn update(&mut self, duel: &mut Duel) {
        duel.distance = duel.distance.saturating_sub(1);
    }
}

/// The warning before a blow.
#[derive(CharacterState, Clone, Debug, Default)]
pub struct Windup {
    frames: u32,
}

/// The blow, from which not even the host can turn away.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Duel, on_enter, can_exit(never))]
pub struct Strike {
    damage: u32,
}

impl Strike {
    fn on_enter(&mut self, duel: &mut Duel) {
        duel.damage_dealt += self.damage;
    }
}
