//! One call of a machine, as it goes.

use super::Listener;
use crate::__private::{Call, ClocksOf, Layout, Place, PositionOf};
use crate::{Cause, Change, Id, Machine, Outcome, Refusal, Timing};

/// What has come of a call so far.
#[derive(Clone, Copy)]
pub(super) enum Progress {
    Nothing,
    /// An arm ran a lone block, finished the state or passed the event on.
    Acted,
    Refused,
    Buffered,
    Changed,
}

/// A tick, an event or a request. The states and the context travel beside it, since arms borrow
/// those.
pub struct Turn<'a, M: Machine, L> {
    pub(super) position: &'a mut PositionOf<M>,
    pub(super) listener: L,
    /// The latest change that was tried, and the step.
    pub(super) call: Call<M>,
    /// The status that the change leads to, from when it is chosen until it is made.
    pub(super) status: <M::StateId as Layout>::Status,
    pub(super) progress: Progress,
    /// That of the latest refusal.
    pub(super) cause: Cause,
    /// The leaf's clock and the parents' before the tick. A clock stops at `u32::MAX`, so `every`
    /// cannot work them out from the step.
    pub(super) clocks_before: (<M::StateId as Layout>::Clock, ClocksOf<M::StateId>),
}

impl<'a, M: Machine, L: Listener> Turn<'a, M, L> {
    #[inline(always)]
    pub(super) fn new(position: &'a mut PositionOf<M>, step: u32, listener: L) -> Self {
        let Place { leaf, status } = position.place;
        let change = Change {
            previous: None,
            next: leaf,
            target: const { M::Target::ALL[0] },
            next_priority: 0,
            is_stop: false,
        };
        Self {
            listener,
            call: Call { change, time: Timing { elapsed: 0, step } },
            status,
            progress: Progress::Nothing,
            cause: Cause::CannotEnter,
            clocks_before: (position.clock, position.clocks),
            position,
        }
    }

    #[inline(always)]
    pub(super) const fn has_changed(&self) -> bool {
        matches!(self.progress, Progress::Changed)
    }

    /// Whether the rest of a tick's steps 2 to 5 are skipped.
    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.has_changed() || M::StateId::CAN_BE_DONE && self.position.is_done()
    }

    #[inline(always)]
    pub(super) const fn outcome(&self) -> Outcome<M> {
        match self.progress {
            Progress::Nothing | Progress::Acted => Outcome::Unchanged,
            Progress::Changed => Outcome::Changed(self.call.change),
            Progress::Buffered => Outcome::Buffered,
            Progress::Refused => Outcome::Refused(Refusal {
                current: self.position.place.leaf,
                target: self.call.change.target,
                cause: self.cause,
            }),
        }
    }
}
