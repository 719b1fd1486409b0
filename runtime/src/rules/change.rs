//! A change: the guards, `on_exit`, the arm's block, the move, `on_enter` and `observe`.
//!
//! It is in two halves, [`leave`] and [`arrive`], so that an arm's block runs between them and
//! every arm can share the code of both.

use super::parents::{enter_states, exit_states};
use super::search::Search;
use super::turn::Progress;
use super::{Goal, Listener, Manner, Slots, Turn, buffer, data};
use crate::__private::{Array, Data, DiceOf, Dispatch, Layout, Place};
use crate::__tools::Note;
use crate::{Cause, Change, Id, Machine, Outcome, Refusal};

/// A change that code asks for, such as `try_set`.
#[inline(always)]
pub(crate) fn request<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    manner: Manner,
    target: M::Target,
    context: &mut C,
    listener: L,
) -> Outcome<M> {
    let (states, position, _) = M::parts_mut(machine);
    let turn = &mut Turn::new(position, 0, listener);
    if data::is_needed_by::<M::StateId>(target) {
        refuse(turn, target, Cause::NeedsData);
    } else {
        change(turn, manner, Goal::target(target), states, context);
    }
    turn.outcome()
}

/// What `try_reset` would do.
#[inline]
pub(crate) fn preview<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &M,
    target: M::Target,
    context: &C,
    listener: L,
) -> Result<M::StateId, Refusal<M>> {
    let (states, position, _) = M::parts(machine);
    let refusal = |cause| Refusal { current: position.place.leaf, target, cause };
    if data::is_needed_by::<M::StateId>(target) {
        return Err(refusal(Cause::NeedsData));
    }
    let mut search =
        Search::<M, C, L>::new(target, Manner::Reset, states, position, context, 0, listener);
    if search.find(Manner::Reset) {
        Ok(search.call.change.next)
    } else {
        Err(refusal(search.cause()))
    }
}

/// A machine's first change, or an inner machine's return to where it was last.
pub(crate) fn start<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    resumes: bool,
    context: &mut C,
    listener: L,
) -> Change<M> {
    let (states, position, slots) = M::parts_mut(machine);
    if const { M::BufferSlots::COUNT > 0 } {
        buffer::drop_all(slots, listener);
    }
    let goal = if resumes {
        Goal::place(position.place.afresh())
    } else {
        Goal::target(M::StateId::INITIAL)
    };
    let mut search =
        Search::<M, C, L>::new(goal.target, Manner::Force, states, position, context, 0, listener);
    search.call.change.previous = None;
    // It always finds a winner: an initial multi that may not does not compile.
    search.find(Manner::Force);
    let mut choice = search.choice();
    choice.status = goal.resumed.unwrap_or(choice.status);

    let turn = &mut Turn::new(position, 0, listener);
    adopt(turn, choice);
    turn.position.clocks = Array::filled(0);
    arrive(turn, states, context, Data::NONE);
    turn.call.change
}

/// A whole change with no block.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn change<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    manner: Manner,
    goal: Goal<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) {
    if leave(turn, manner, goal, states, context) {
        complete(turn, states, context);
    }
}

/// The rest of a change with no block, once the old state has been left.
#[inline(always)]
pub(super) fn complete<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    if M::LeafData::EXISTS {
        data::hand_over::<M, _>(turn.position, drop);
    }
    arrive(turn, states, context, Data::NONE);
}

/// Asks the guards, and if there is a winner, leaves the current state. Says whether it did.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn leave<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    manner: Manner,
    goal: Goal<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) -> bool {
    if matches!(manner, Manner::Set) && turn.position.is_already(goal.target) {
        note!(turn.listener, Note::AlreadyCurrent { target: goal.target.name() });
        return false;
    }
    let mut search = Search::<M, C, L>::new(
        goal.target,
        manner,
        states,
        turn.position,
        context,
        turn.call.time.step,
        turn.listener,
    );
    if !search.find(manner) {
        let cause = search.cause();
        refuse(turn, goal.target, cause);
        return false;
    }
    let mut choice = search.choice();
    if let Some(status) = goal.resumed {
        choice.status = status;
    }
    leave_for(turn, choice, states, context)
}

/// Leaves the current state for a search's winner, unless this is a rehearsal.
#[inline(always)]
pub(super) fn leave_for<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    choice: Choice<M>,
    states: &mut M::States,
    context: &mut C,
) -> bool {
    adopt(turn, choice);
    if !L::REHEARSES {
        exit_states(turn, states, context);
    }
    !L::REHEARSES
}

/// The winner becomes current, with its data, and is entered.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn arrive<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    data: M::LeafData,
) {
    turn.position.move_to(Place { leaf: turn.call.change.next, status: turn.status });
    if M::LeafData::EXISTS {
        turn.position.data = data;
    }
    #[cfg(feature = "tracing")]
    super::trace::change(&turn.call.change);
    note!(turn.listener, turn.call.change.as_note());
    enter_states(turn, states, context);
    M::observe_change(states, context, &turn.call.change);
}

/// A search's winner, which no longer borrows the machine.
pub(super) struct Choice<M: Machine> {
    change: Change<M>,
    status: <M::StateId as Layout>::Status,
    dice: DiceOf<M::StateId>,
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'_, M, C, L, IS_WATCHER>
{
    #[inline(always)]
    pub(super) fn choice(&self) -> Choice<M> {
        // Field by field: a copy of the whole makes the optimiser pack it into one integer.
        let Change { previous, next, target, next_priority, .. } = self.call.change;
        let change = Change { previous, next, target, next_priority, is_stop: false };
        Choice { change, status: self.status, dice: self.dice }
    }
}

#[inline(always)]
fn adopt<M: Machine, L: Listener>(turn: &mut Turn<'_, M, L>, choice: Choice<M>) {
    let Change { previous, next, target, next_priority, is_stop } = choice.change;
    turn.call.change = Change { previous, next, target, next_priority, is_stop };
    turn.status = choice.status;
    turn.progress = Progress::Changed;
    if !L::REHEARSES {
        turn.position.dice = choice.dice;
    }
}

#[inline(always)]
pub(super) fn refuse<M: Machine, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    target: M::Target,
    cause: Cause,
) {
    turn.call.change.target = target;
    (turn.progress, turn.cause) = (Progress::Refused, cause);
    note!(turn.listener, Note::Refused { target: target.name(), cause });
    #[cfg(feature = "tracing")]
    if !L::REHEARSES {
        super::trace::refusal(&Refusal::<M> { current: turn.position.place.leaf, target, cause });
    }
}
