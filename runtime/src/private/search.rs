//! The first half of a change: asking the guards which candidate wins.

use core::marker::PhantomData;

use super::{
    Answer, CAN_ENTER, CAN_EXIT, CAN_STAY, Chooser, Dispatch, HookSet, Layout, Manner, PRIORITY,
    Place, Position, is_multi,
};
use crate::{Cause, Change, Id, Machine, Refusal, Verdict};

pub(crate) struct Search<'a, M: Machine, C: ?Sized, How> {
    states: &'a M::States,
    context: &'a C,
    current: M::StateId,
    asks_exit: bool,
    /// The change to the latest candidate.
    pub(super) change: Change<M>,
    /// The winner once there is one, and until then the current place.
    pub(super) place: Place<M::StateId>,
    /// Whether exit guards let any candidate by.
    ever_released: bool,
    /// Whether they let the latest candidate by.
    released: bool,
    vetoing_parent: Option<&'static str>,
    manner: PhantomData<How>,
}

impl<'a, M: Dispatch<C>, C: ?Sized, How: Manner> Search<'a, M, C, How> {
    #[inline(always)]
    pub(crate) fn new(
        target: M::Target,
        position: &Position<M::StateId>,
        states: &'a M::States,
        context: &'a C,
    ) -> Self {
        let current = position.place.leaf;
        let previous = if How::HAS_PREVIOUS { Some(current) } else { None };
        Self {
            states,
            context,
            current,
            asks_exit: const { How::ASKS_EXIT && M::LISTED & CAN_EXIT != 0 }
                && !position.is_finished(),
            change: Change { previous, next: current, target, next_priority: 0 },
            place: position.place,
            ever_released: false,
            released: false,
            vetoing_parent: None,
            manner: PhantomData,
        }
    }

    #[inline(always)]
    fn consider(&mut self, leaf: M::StateId) {
        self.change.next = leaf;
        if const { M::LISTED & PRIORITY != 0 } {
            self.change.next_priority = M::priority_of(self.states, leaf);
        }
    }

    /// Asks the exit guards, from the current leaf outward.
    #[inline(always)]
    fn may_leave(&mut self) -> bool {
        self.released = !self.asks_exit || self.ask_exit_guards();
        self.ever_released |= self.released;
        self.released
    }

    #[inline(always)]
    fn ask_exit_guards(&mut self) -> bool {
        let Self { states, context, current, .. } = *self;
        if M::HAS_PARENTS {
            self.vetoing_parent = None;
        }
        if !M::ask_leaf::<CAN_EXIT>(states, current, context, &self.change) {
            return false;
        }
        if M::HAS_PARENTS {
            self.vetoing_parent = M::parents_release(states, current, context, &self.change);
            return self.vetoing_parent.is_none();
        }
        true
    }

    /// Asks the candidate's `CAN_ENTER` or `CAN_STAY` guards, from its outermost parent inward.
    #[inline(always)]
    fn admits<const GUARD: HookSet>(&mut self) -> bool {
        if const { M::LISTED & (CAN_ENTER | GUARD) == 0 } {
            return true;
        }
        let leaf = self.change.next;
        if M::HAS_PARENTS {
            self.vetoing_parent =
                M::parents_admit::<GUARD>(self.states, leaf, self.context, &self.change);
            if self.vetoing_parent.is_some() {
                return false;
            }
        }
        M::ask_leaf::<GUARD>(self.states, leaf, self.context, &self.change)
    }

    #[inline(always)]
    pub(super) fn is_current(&self, leaf: M::StateId) -> bool {
        leaf.index() == self.current.index()
    }

    #[inline(always)]
    pub(super) fn refusal(&self) -> Refusal<M> {
        let target = self.change.target;
        let cause = match (self.ever_released, is_multi(target)) {
            (false, _) => Cause::CannotExit,
            (true, false) => Cause::CannotEnter,
            (true, true) => Cause::NoMember,
        };
        Refusal { current: self.current, target, cause }
    }

    #[inline]
    pub(crate) fn result(&self, found: bool) -> Result<M::StateId, Refusal<M>> {
        if found { Ok(self.change.next) } else { Err(self.refusal()) }
    }

    /// Who refused the latest candidate.
    pub(crate) fn last_veto(&self) -> Answer {
        let (verdict, leaf) = if self.released {
            (Verdict::CannotEnter, self.change.next)
        } else {
            (Verdict::CannotExit, self.current)
        };
        (verdict, Some(self.vetoing_parent.unwrap_or(leaf.name())))
    }
}

impl<M: Dispatch<C>, C: ?Sized, How: Manner> Chooser<M::StateId> for Search<'_, M, C, How> {
    #[inline(always)]
    fn leaf(&mut self, leaf: M::StateId) -> bool {
        self.consider(leaf);
        if !self.may_leave() || How::ASKS_LEAF && !self.admits::<CAN_ENTER>() {
            return false;
        }
        let keeps_watch = const { !M::StateId::WATCHERS.is_empty() } && self.is_current(leaf);
        self.place = if keeps_watch { self.place.unfinished() } else { Place::new(leaf, None) };
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn member(&mut self, leaf: M::StateId, watcher: Option<M::Target>) -> bool {
        self.consider(leaf);
        if How::MAY_STAY && self.is_current(leaf) {
            return self.admits::<CAN_STAY>();
        }
        if !self.may_leave() || !self.admits::<CAN_ENTER>() {
            return false;
        }
        self.place = Place::new(leaf, watcher);
        true
    }
}
