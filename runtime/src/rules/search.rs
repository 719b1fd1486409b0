//! The first half of a change: going through a target's candidates, up to one that is willing.

use super::{Listener, Manner};
use crate::__private::{
    Bits, Call, DiceOf, Dispatch, Layout, Place, PositionOf, Summarised, is_multi, leaf_at,
    multi_at,
};
use crate::__tools::Note;
use crate::{Cause, Change, Id, Machine, Timing};

/// With `IS_WATCHER`, it is a watcher's search, in which the current leaf is asked whether it can stay.
pub(super) struct Search<'a, M: Machine, C: ?Sized, L, const IS_WATCHER: bool = false> {
    pub(super) states: &'a M::States,
    pub(super) context: &'a C,
    pub(super) position: &'a PositionOf<M>,
    pub(super) listener: L,
    pub(super) asks_exit: bool,
    /// The change to the latest candidate.
    pub(super) call: Call<M>,
    /// The status that the latest candidate would have.
    pub(super) status: <M::StateId as Layout>::Status,
    /// The dice after this search's draws. The machine takes them only with the change.
    pub(super) dice: DiceOf<M::StateId>,
    pub(super) exit: Exit,
    /// The sequence that the latest candidate would start.
    pub(super) starting: Option<M::Target>,
    /// Whether the winner is the current leaf, which stays.
    pub(super) stays: bool,
}

/// What the exit guards have said so far.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    NotAsked,
    RefusedAll,
    Allowed,
}

impl<'a, M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'a, M, C, L, IS_WATCHER>
{
    #[inline(always)]
    pub(super) fn new(
        target: M::Target,
        manner: Manner,
        states: &'a M::States,
        position: &'a PositionOf<M>,
        context: &'a C,
        step: u32,
        listener: L,
    ) -> Self {
        let Place { leaf, status } = position.place;
        let change =
            Change { previous: Some(leaf), next: leaf, target, next_priority: 0, is_stop: false };
        Self {
            states,
            context,
            position,
            listener,
            // A state that is watched has not finished: the tick would have moved on from it.
            asks_exit: IS_WATCHER || manner.asks_exit() && !position.has_given_way(),
            call: Call { change, time: Timing { elapsed: 0, step } },
            status,
            dice: position.dice,
            exit: Exit::NotAsked,
            starting: None,
            stays: false,
        }
    }

    /// Says whether the target has a willing candidate, which is then the one in `call`.
    #[inline(always)]
    pub(super) fn find(&mut self, manner: Manner) -> bool {
        let target = self.call.change.target;
        note!(self.listener, Note::Aimed { target: target.name() });
        if const { !M::StateId::MULTIS.is_empty() }
            && let Some(multi) = multi_at::<M::StateId>(target.index())
        {
            if const { M::StateId::SUMMARY.has_entries } && !multi.entries.is_empty() {
                return M::StateId::choose_multi(self, target.index());
            }
            let mut index = 0;
            each!(leaf in multi.candidates, at most M::StateId::SUMMARY.most_candidates => {
                if self.try_member(*leaf) {
                    if !IS_WATCHER {
                        self.status = Place::new(*leaf, multi.watcher(target, index), None).status;
                    }
                    return true;
                }
                if !IS_WATCHER {
                    index += 1;
                }
            });
            return false;
        }
        !IS_WATCHER && self.try_leaf(leaf_at(target.index()), manner)
    }

    /// A leaf that was asked for by its own name. Re-entering it keeps its watch and sequence.
    #[inline(always)]
    fn try_leaf(&mut self, leaf: M::StateId, manner: Manner) -> bool {
        let keeps_status = const { !M::StateId::MULTIS.is_empty() }
            && matches!(self.call.change.previous, Some(previous) if previous.index() == leaf.index());
        self.status =
            if keeps_status { self.position.place.afresh().status } else { Bits::pack(0) };
        self.consider(leaf);
        self.may_leave() && (matches!(manner, Manner::Force) || self.may_enter())
    }

    /// A candidate of a multi.
    #[inline(always)]
    pub(super) fn try_member(&mut self, leaf: M::StateId) -> bool {
        self.consider(leaf);
        if IS_WATCHER
            && leaf.index() == self.position.place.leaf.index()
            && (const { !M::StateId::SUMMARY.has_sequences } || self.starting.is_none())
        {
            return self.may_stay();
        }
        self.may_leave() && self.may_enter()
    }

    #[inline(always)]
    pub(super) fn cause(&self) -> Cause {
        match self.exit {
            Exit::RefusedAll => Cause::CannotExit,
            _ if is_multi(self.call.change.target) => Cause::NoMember,
            _ => Cause::CannotEnter,
        }
    }
}
