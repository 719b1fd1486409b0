//! What reaches a machine and all those inside it, with no context.

use crate::__private::{Array, Clock, Dice, Layout, is_active};
use crate::rules::{cooldown, dice};
use crate::{Id, Machine, Restart};

#[derive(Clone, Copy)]
pub enum Chore {
    /// Counts the cooldowns down, in a machine that is not ticked. Its host is active only if the
    /// machine around it is done.
    CountDown {
        step: u32,
        is_active: bool,
    },
    Seed(u64),
    /// Lowers every clock to this time, for the checker.
    CapClocks(u32),
}

#[inline]
pub fn tend<M: Machine>(machine: &mut M, chore: Chore) {
    let (states, position, _) = M::parts_mut(machine);
    match chore {
        Chore::CountDown { step, .. } => cooldown::count_down(&mut position.cooldowns, step),
        Chore::Seed(seed) => position.dice = Dice::showing(seed),
        Chore::CapClocks(most) => {
            position.clock = Clock::showing(position.clock.read().min(most));
            position.clocks.as_mut_slice().iter_mut().for_each(|clock| *clock = most.min(*clock));
        }
    }
    for (number, inner) in M::StateId::MACHINES.iter().enumerate() {
        let chore = match chore {
            Chore::CountDown { step, is_active: is_running } => {
                let is_active =
                    is_running && is_active::<M::StateId>(inner.host, position.place.leaf.index());
                if !is_active && inner.restart == Restart::Pause {
                    continue;
                }
                Chore::CountDown { step, is_active }
            }
            Chore::Seed(seed) => Chore::Seed(dice::inner_seed(seed, number)),
            chore => chore,
        };
        M::tend_inner_machine(states, number, chore);
    }
}
