//! The questions that one candidate is put to, in their order.

use super::search::{Exit, Search};
use super::{Listener, hosts};
use crate::__private::{
    CAN_ENTER, CAN_EXIT, CAN_STAY, Clock, Dispatch, HookSet, Layout, ONCE, PRIORITY, Parent, TIME,
    around, state_name,
};
use crate::__tools::{Guard, Note};
use crate::Id;

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'_, M, C, L, IS_WATCHER>
{
    /// The kinds of hook that this search can meet. It skips the call of any other.
    const POSSIBLE_HOOKS: HookSet = if IS_WATCHER { M::LISTED_UNDER_WATCH } else { M::LISTED };

    /// Makes the leaf the candidate that the guards see.
    #[inline(always)]
    pub(super) fn consider(&mut self, leaf: M::StateId) {
        note!(self.listener, Note::Candidate { leaf: leaf.name() });
        self.call.change.next = leaf;
        if const { Self::POSSIBLE_HOOKS & PRIORITY != 0 } {
            self.call.change.next_priority = M::reading_of_leaf(self.states, leaf.index());
        }
    }

    /// Asks the exit guards, if this search does: the current leaf, then the parents that the
    /// change leaves, from the inside out.
    #[inline(always)]
    pub(super) fn may_leave(&mut self) -> bool {
        if const { Self::POSSIBLE_HOOKS & CAN_EXIT != 0 || !M::StateId::MACHINES.is_empty() } {
            let is_allowed = !self.asks_exit || self.exit_guards_agree();
            self.exit = match self.exit {
                Exit::NotAsked | Exit::RefusedAll if !is_allowed => Exit::RefusedAll,
                _ => Exit::Allowed,
            };
            return is_allowed;
        }
        true
    }

    #[inline(always)]
    pub(super) fn exit_guards_agree(&mut self) -> bool {
        let leaf = self.position.place.leaf.index();
        if !self.may_exit(leaf) {
            return false;
        }
        each!(parent in around::<M::StateId>(leaf), backwards, at most M::StateId::DEPTH => {
            if self.call.change.leaves(parent) && !self.may_exit(parent.state) {
                return false;
            }
        });
        true
    }

    /// One state's machines are asked before the state itself.
    #[inline(always)]
    fn may_exit(&mut self, state: usize) -> bool {
        if const { !M::StateId::MACHINES.is_empty() } && !hosts::may_all_stop(self, state) {
            return false;
        }
        self.ask::<CAN_EXIT>(state)
    }

    /// Asks the entry guards: all the candidate's parents from the outside in, then the leaf.
    #[inline(always)]
    pub(super) fn may_enter(&mut self) -> bool {
        let leaf = self.call.change.next.index();
        each!(parent in around::<M::StateId>(leaf), at most M::StateId::DEPTH => {
            if !self.parent_has_cooled(parent) {
                return false;
            }
            if !self.skips_once_guard(parent) && !self.ask::<CAN_ENTER>(parent.state) {
                return false;
            }
        });
        self.leaf_has_cooled() && self.ask::<CAN_ENTER>(leaf)
    }

    /// Asks the current leaf's parents, from the outside in, and then the leaf, whether it can stay.
    #[inline(always)]
    pub(super) fn may_stay(&mut self) -> bool {
        let leaf = self.position.place.leaf.index();
        each!(parent in around::<M::StateId>(leaf), at most M::StateId::DEPTH => {
            if !self.ask::<CAN_STAY>(parent.state) {
                return false;
            }
        });
        self.stays = self.ask::<CAN_STAY>(self.call.change.next.index());
        self.stays
    }

    /// Whether the parent says `can_enter(once)`, and this change neither enters nor re-enters it.
    #[inline(always)]
    fn skips_once_guard(&self, parent: &Parent) -> bool {
        (const { M::LISTED & ONCE != 0 })
            && Self::has_hook(parent.state, ONCE)
            && !self.call.change.enters(parent)
            && !self.re_enters(parent)
    }

    #[inline(always)]
    fn has_hook(state: usize, hook: HookSet) -> bool {
        M::HOOKS_OF_STATES.get(state).is_some_and(|listed| listed & hook != 0)
    }

    /// Asks one guard of one state.
    #[inline(always)]
    fn ask<const GUARD: HookSet>(&mut self, state: usize) -> bool {
        if const { Self::POSSIBLE_HOOKS & GUARD == 0 } {
            return true;
        }
        if const { M::LISTED & TIME != 0 } {
            self.call.time.elapsed = self.position.clock.read();
        }
        let answer = M::ask_state::<GUARD>(self.states, state, self.context, &self.call);
        if L::LISTENS && Self::has_hook(state, GUARD) {
            let guard = match GUARD {
                CAN_ENTER => Guard::CanEnter,
                CAN_STAY => Guard::CanStay,
                _ => Guard::CanExit,
            };
            self.listener.hear(Note::Guard {
                state: state_name::<M::StateId>(state),
                guard,
                answer,
            });
        }
        answer
    }
}
