//! A state's `cooldown`: it starts when the state is left, and keeps it from being entered.

use super::Listener;
use super::search::Search;
use crate::__private::{Cooldowns, CooldownsOf, Dispatch, Parent, PositionOf, state_name};
use crate::__tools::Note;
use crate::Id;

#[inline(always)]
pub(super) fn start<M: Dispatch<C>, C: ?Sized>(
    position: &mut PositionOf<M>,
    states: &M::States,
    context: &C,
    state: usize,
) {
    if let Some(time) = M::cooldown_of_state(states, state, context)
        && let Some(left) = position.cooldowns.of(state)
    {
        *left = time;
    }
}

#[inline]
pub(super) fn count_down<T: Cooldowns>(cooldowns: &mut T, step: u32) {
    for &(state, _) in T::STATES {
        if let Some(left) = cooldowns.of(state) {
            *left = left.saturating_sub(step);
        }
    }
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'_, M, C, L, IS_WATCHER>
{
    /// A parent's cooldown is no obstacle to a change inside it.
    #[inline(always)]
    pub(super) fn parent_has_cooled(&self, parent: &Parent) -> bool {
        (const { CooldownsOf::<M::StateId>::STATES.is_empty() }) || {
            let is_active = !self.call.change.enters(parent);
            is_active && !self.re_enters(parent) || self.has_cooled(parent.state, is_active)
        }
    }

    #[inline(always)]
    pub(super) fn leaf_has_cooled(&self) -> bool {
        (const { CooldownsOf::<M::StateId>::STATES.is_empty() }) || {
            let change = &self.call.change;
            self.has_cooled(change.next.index(), change.previous == Some(change.next))
        }
    }

    /// A cooldown never lets an active state be re-entered.
    #[inline(always)]
    fn has_cooled(&self, state: usize, is_active: bool) -> bool {
        let mut cooldowns = self.position.cooldowns;
        let is_cooling = cooldowns.of(state).is_some_and(|left| is_active || *left > 0);
        if is_cooling {
            note!(self.listener, Note::CoolingDown { state: state_name::<M::StateId>(state) });
        }
        !is_cooling
    }
}
