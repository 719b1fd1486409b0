//! Which guards and hooks a change calls, in what order, and what they see.

mod lists;
mod manners;
mod priorities;
mod refusals;
mod seen;
mod starting;

use multistate::state_machine;

use crate::support::World;
use crate::support::probes::{Duck, Flip, Jump, Run, Stand, Walk};

state_machine! {
    /// Each event aims one arm word at the leaf, the plain multi or the auto multi.
    machine Hero(world: World) {
        #[derive(Default)]
        states { Stand, Duck, Flip, Jump, Run, Walk }
        multi Leap = [Flip, Jump];
        auto multi Move = [Run, Walk];
        multi Anything = [Leap, Duck, Jump, Move, Stand];
        // An arm may force only a multi that ends in a catch-all.
        multi LeapOrStand = [Flip, Jump, Stand];
        auto multi MoveOrStand = [Run, Walk, Stand];
        default Stand;

        on Set(target: HeroTarget) {
            _ if target == HeroTarget::LeapOrStand => LeapOrStand { world.note("block") }
            _ if target == HeroTarget::MoveOrStand => MoveOrStand { world.note("block") }
            _ => Duck { world.note("block") }
        }
        on Reset(target: HeroTarget) {
            _ if target == HeroTarget::LeapOrStand => reset LeapOrStand { world.note("block") }
            _ if target == HeroTarget::MoveOrStand => reset MoveOrStand { world.note("block") }
            _ => reset Duck { world.note("block") }
        }
        on Cancel(target: HeroTarget) {
            _ if target == HeroTarget::LeapOrStand => cancel LeapOrStand { world.note("block") }
            _ if target == HeroTarget::MoveOrStand => cancel MoveOrStand { world.note("block") }
            _ => cancel Duck { world.note("block") }
        }
        on Force(target: HeroTarget) {
            _ if target == HeroTarget::LeapOrStand => force LeapOrStand { world.note("block") }
            _ if target == HeroTarget::MoveOrStand => force MoveOrStand { world.note("block") }
            _ => force Duck { world.note("block") }
        }
        on Finish { _ => finish }

        observe(change) { world.note_change("observe", change) }
    }
}

fn hero_at(target: HeroTarget) -> Hero {
    Hero::at(HeroStates::default(), target)
}
