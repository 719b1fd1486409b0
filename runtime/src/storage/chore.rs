//! What reaches a machine and all those inside it, with no context.

use super::counters::{self, Exchange};
use super::dice;
use super::layout::Layout;
use super::position::Position;
use super::slots::Slots;
use super::stores::{Cooldowns, Data, Dice};
use crate::Restart;

#[derive(Clone, Copy)]
pub enum Chore<'a> {
    /// Counts the cooldowns down, in a machine that is not ticked. Its host is active only if the
    /// machine around it is done.
    CountDown {
        step: u32,
        is_active: bool,
    },
    Seed(u64),
    /// Seeds the machines inside as `Seed(0)` would, except those that have been seeded already.
    SeedInner,
    Reseed {
        from: u64,
        to: u64,
    },
    /// Stands as a machine does until it is first started.
    Forget,
    Exchange(Exchange<'a>),
}

impl Chore<'_> {
    #[inline]
    pub(crate) fn apply<I: Layout, D: Data, S: Slots>(
        self,
        position: &mut Position<I, D>,
        slots: &mut S,
    ) {
        match self {
            Self::CountDown { step, .. } => {
                for state in 0..I::Cooldowns::STATES.len() {
                    let left = position.cooldowns.of(state);
                    *left = left.saturating_sub(step);
                }
            }
            Self::Seed(seed) => position.dice = Dice::showing(seed),
            Self::Reseed { from, to } if position.dice.read() == from => {
                position.dice = Dice::showing(to)
            }
            Self::Reseed { .. } | Self::SeedInner => {}
            Self::Forget => {
                *slots = S::EMPTY;
                position.forget();
                position.stand_at(I::INITIAL);
            }
            Self::Exchange(exchange) => counters::exchange(position, slots, exchange),
        }
    }

    /// What it means for the inner machine with this number, if anything.
    #[inline]
    pub(crate) fn for_inner<I: Layout, D>(
        self,
        position: &Position<I, D>,
        number: usize,
    ) -> Option<Self> {
        let inner = &I::MACHINES[number];
        match self {
            Self::CountDown { step, is_active } => {
                let is_active = is_active && inner.host.contains(position.leaf);
                (is_active || inner.restart != Restart::Pause || !position.has_started(number))
                    .then_some(Self::CountDown { step, is_active })
            }
            Self::Seed(seed) => Some(Self::Seed(dice::inner_seed(seed, number))),
            Self::SeedInner => Some(Self::Reseed { from: 0, to: dice::inner_seed(0, number) }),
            Self::Reseed { from, to } => Some(Self::Reseed {
                from: dice::inner_seed(from, number),
                to: dice::inner_seed(to, number),
            }),
            Self::Exchange(_) | Self::Forget => Some(self),
        }
    }
}
