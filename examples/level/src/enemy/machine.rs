//! The enemy's whole behaviour. Times are in steps.

use multistate::state_machine;

use super::states::{Beetle, Chase, Defeated, Lunge, Patrol};
use crate::Vector;

state_machine! {
    /// What the beetle is doing.
    #[derive(Clone, Debug)]
    pub machine Enemy(beetle: Beetle) {
        #[derive(Default)]
        states { Roaming: () { Patrol, Chase }, WindUp: (), Lunge, Rest: (), Stunned: (), Defeated }
        strict;
        settings;

        auto multi Hunt = [Chase, Patrol];
        default Hunt;

        #[derive(Clone, Copy, Debug)]
        enum EnemyEvent;

        /// A blow has landed, and its damage is already taken.
        on Struck(push: Vector) {
            Defeated => {}
            _ if beetle.health <= 0.0 => force Defeated { beetle.body.velocity = push }
            _ => force Stunned { beetle.body.velocity = push }
        }

        on tick {
            Chase if beetle.can_reach_hero() => WindUp,
            WindUp after(24) => Lunge,
            Lunge after(16) => Rest,
            Rest after(40) => Hunt,
            Stunned after(45) => resume Roaming,
            Defeated after(360) => force Hunt,
        }
    }
}
