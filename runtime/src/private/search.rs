//! The first half of a change: asking the guards which candidate wins.

use core::marker::PhantomData;

use super::{
    CAN_ENTER, CAN_EXIT, CAN_STAY, Chooser, Dispatch, Layout, Manner, PRIORITY, Place, Position,
    can_meet, is_multi,
};
use crate::{Cause, Change, Id, Machine, Refusal, Verdict};

/// Hears of each refusal but that of a candidate's own entry guard, and which parent it was.
pub(crate) trait Witness {
    #[inline(always)]
    fn refused(&mut self, _: Verdict, _parent: Option<&'static str>) {}
}

impl Witness for () {}

pub(crate) struct Search<'a, M: Machine, C: ?Sized, How, W = ()> {
    states: &'a M::States,
    context: &'a C,
    from: Place<M::StateId>,
    /// The change to the latest candidate.
    pub(super) change: Change<M>,
    /// The status that the latest candidate would have.
    status: <M::StateId as Layout>::Status,
    /// Whether exit guards let any candidate by.
    may_leave: bool,
    pub(crate) witness: W,
    manner: PhantomData<How>,
}

impl<'a, M: Dispatch<C>, C: ?Sized, How: Manner, W: Witness> Search<'a, M, C, How, W> {
    #[inline(always)]
    pub(crate) fn new(
        target: M::Target,
        position: &Position<M::StateId>,
        states: &'a M::States,
        context: &'a C,
        witness: W,
    ) -> Self {
        let Place { leaf, status } = position.place;
        Self {
            states,
            context,
            from: Place { leaf, status },
            change: Change {
                previous: if How::HAS_PREVIOUS { Some(leaf) } else { None },
                next: leaf,
                target,
                next_priority: 0,
            },
            status,
            may_leave: false,
            witness,
            manner: PhantomData,
        }
    }

    /// Once a candidate has been taken: the change to it, and where that leads.
    #[inline(always)]
    pub(super) fn winner(&self) -> (Change<M>, Place<M::StateId>) {
        // Field by field: a copy of the whole makes the optimiser pack it into one integer.
        let Change { next, target, next_priority, .. } = self.change;
        let previous = if How::HAS_PREVIOUS { Some(self.from.leaf) } else { None };
        (
            Change { previous, next, target, next_priority },
            Place { leaf: next, status: self.status },
        )
    }

    /// Asks the exit guards, from the current leaf outward.
    #[inline(always)]
    fn exit_guards_agree(&mut self) -> bool {
        if !M::ask_leaf::<CAN_EXIT>(self.states, self.from.leaf, self.context, &self.change) {
            self.witness.refused(Verdict::CannotExit, None);
            return false;
        }
        if M::HAS_PARENTS
            && let parent @ Some(_) =
                M::parents_release(self.states, self.from.leaf, self.context, &self.change)
        {
            self.witness.refused(Verdict::CannotExit, parent);
            return false;
        }
        true
    }

    /// Asks the `CAN_ENTER` or `CAN_STAY` guards of the leaf's parents, outermost first.
    #[inline(always)]
    fn parents_admit<const GUARD: u8>(&mut self, leaf: M::StateId) -> bool {
        let parent = M::parents_admit::<GUARD>(self.states, leaf, self.context, &self.change);
        if parent.is_some() {
            self.witness.refused(Verdict::CannotEnter, parent);
        }
        parent.is_none()
    }

    /// Puts the questions of this manner to one candidate.
    #[inline(always)]
    fn is_willing<const IS_MEMBER: bool>(&mut self, leaf: M::StateId) -> bool {
        self.change.next = leaf;
        if const { can_meet::<M, How, C>(PRIORITY) } {
            self.change.next_priority = M::priority_of(self.states, leaf);
        }
        if How::MAY_STAY && leaf.index() == self.from.leaf.index() {
            return (!M::HAS_PARENTS || self.parents_admit::<CAN_STAY>(leaf))
                && M::ask_leaf::<CAN_STAY>(self.states, leaf, self.context, &self.change);
        }
        // A state that is watched has not finished: the tick would have moved on from it.
        if const { How::ASKS_EXIT && can_meet::<M, How, C>(CAN_EXIT) }
            && (How::MAY_STAY || !self.from.is_finished())
            && !self.exit_guards_agree()
        {
            return false;
        }
        self.may_leave = true;
        if const { (IS_MEMBER || How::ASKS_LEAF) && can_meet::<M, How, C>(CAN_ENTER) } {
            return (!M::HAS_PARENTS || self.parents_admit::<CAN_ENTER>(leaf))
                && M::ask_leaf::<CAN_ENTER>(self.states, leaf, self.context, &self.change);
        }
        true
    }

    #[inline(always)]
    pub(super) fn refusal(&self) -> Refusal<M> {
        let target = self.change.target;
        let cause = match (self.may_leave, is_multi(target)) {
            (false, _) => Cause::CannotExit,
            (true, false) => Cause::CannotEnter,
            (true, true) => Cause::NoMember,
        };
        Refusal { current: self.from.leaf, target, cause }
    }

    #[inline]
    pub(crate) fn result(&self, found: bool) -> Result<M::StateId, Refusal<M>> {
        if found { Ok(self.change.next) } else { Err(self.refusal()) }
    }
}

impl<M: Dispatch<C>, C: ?Sized, How: Manner, W: Witness> Chooser<M::StateId>
    for Search<'_, M, C, How, W>
{
    #[inline(always)]
    fn leaf(&mut self, leaf: M::StateId) -> bool {
        let keeps_watch =
            const { !M::StateId::WATCHERS.is_empty() } && leaf.index() == self.from.leaf.index();
        self.status = if keeps_watch { self.from.watch() } else { Place::<M::StateId>::UNWATCHED };
        self.is_willing::<false>(leaf)
    }

    #[inline(always)]
    fn member(&mut self, leaf: M::StateId, watcher: Option<M::Target>) -> bool {
        if !How::MAY_STAY {
            self.status = Place::new(leaf, watcher).status;
        }
        self.is_willing::<true>(leaf)
    }
}
