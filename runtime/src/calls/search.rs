//! What a choice among a multi's candidates carries along.

use crate::Cause;
use crate::drive::Manner;
use crate::moves::Move;
use crate::storage::layout::Layout;
use crate::storage::position::Position;
use crate::storage::stores::Bits;

pub struct Search<I: Layout> {
    /// The change to the latest candidate.
    pub change: Move<I, I::Target>,
    /// The watch and the step that the winner will have.
    pub status: I::Status,
    /// The dice after this search's draws. The machine takes them only with the change.
    pub dice: I::Dice,
    pub manner: Manner,
    /// Whether the exit guards have let any candidate by.
    pub may_leave: bool,
    /// Why there is no winner, if there is none.
    pub cause: Cause,
    /// Whether a watcher's winner is the current leaf, which stays.
    pub stays: bool,
}

impl<I: Layout> Search<I> {
    #[inline(always)]
    pub fn new<D>(position: &Position<I, D>, target: I::Target, manner: Manner) -> Self {
        Self {
            change: Move {
                previous: Some(position.leaf),
                next: position.leaf,
                target,
                next_priority: 0,
                is_stop: false,
            },
            status: Bits::CLEAR,
            dice: position.dice,
            manner,
            may_leave: false,
            cause: Cause::NoMember,
            stays: false,
        }
    }

    /// Notes what the exit guards said of the latest candidate, and gives it back.
    #[inline]
    pub fn exit_guards_say(&mut self, may_leave: bool) -> bool {
        self.may_leave |= may_leave;
        self.cause = if self.may_leave { Cause::NoMember } else { Cause::CannotExit };
        may_leave
    }
}
