//! The first half of a change: going through a target's candidates, up to one that is willing.

use super::{Listener, Manner};
use crate::__private::{
    Bits, Call, DiceOf, Dispatch, Layout, Multi, Place, PositionOf, Summarised, is_multi, leaf_at,
    multi_at,
};
use crate::__tools::Note;
use crate::{Cause, Change, Id, Machine, MultiKind, Timing};

/// With `AGAIN`, it is a watcher's search, in which the current leaf is asked whether it can stay.
pub(super) struct Search<'a, M: Machine, C: ?Sized, L, const AGAIN: bool = false> {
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

/// The way from a target to one of its candidates.
#[derive(Clone, Copy)]
pub(super) struct Route<I: Layout> {
    /// The outermost auto multi on it.
    pub(super) watcher: Option<I::Target>,
    pub(super) sequence: Option<I::Target>,
    /// Whether the sequence starts here, as against going on to its next step.
    pub(super) starts_sequence: bool,
}

impl<I: Layout> Route<I> {
    pub(super) const DIRECT: Self = Self { watcher: None, sequence: None, starts_sequence: false };

    /// The way on to one entry of a multi.
    fn through(self, target: I::Target, multi: &Multi<I>, entry: usize) -> Self {
        Self { watcher: self.watcher.or(multi.watcher(target, entry)), ..self }
    }
}

impl<'a, M: Dispatch<C>, C: ?Sized, L: Listener, const AGAIN: bool> Search<'a, M, C, L, AGAIN> {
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
            asks_exit: AGAIN || manner.asks_exit() && !position.has_given_way(),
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
                return self.find_in(target, Route::DIRECT);
            }
            let candidates = multi.candidates;
            repeat!(index < candidates.len(), at most M::StateId::SUMMARY.most_candidates => {
                if self.try_member(candidates[index]) {
                    if !AGAIN {
                        self.status = Place::new(candidates[index], multi.watcher(target, index), None).status;
                    }
                    return true;
                }
            });
            return false;
        }
        !AGAIN && self.try_leaf(leaf_at(target.index()), manner)
    }

    /// The same for a target that may hold a best multi, a random multi or a sequence.
    pub(super) fn find_in(&mut self, target: M::Target, route: Route<M::StateId>) -> bool {
        let Some(multi) = multi_at::<M::StateId>(target.index()) else {
            let leaf = leaf_at(target.index());
            self.status = Place::new(leaf, route.watcher, route.sequence).status;
            self.starting = route.sequence.filter(|_| route.starts_sequence);
            return self.try_member(leaf);
        };
        match multi.kind {
            MultiKind::Ordered => self.find_in_order(target, multi, route),
            MultiKind::Best => self.find_best(target, multi, route.through(target, multi, 0)),
            MultiKind::Random => {
                self.find_at_random(target, multi, route.through(target, multi, 0))
            }
            MultiKind::Sequence => self.find_in_sequence(target, multi, route),
        }
    }

    fn find_in_order(
        &mut self,
        target: M::Target,
        multi: &Multi<M::StateId>,
        route: Route<M::StateId>,
    ) -> bool {
        for index in 0..multi.entry_count() {
            if let Some(entry) = multi.entry(index)
                && self.find_in(entry, route.through(target, multi, index))
            {
                return true;
            }
        }
        false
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
    fn try_member(&mut self, leaf: M::StateId) -> bool {
        self.consider(leaf);
        if AGAIN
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
