//! What one arm can do. Generated code calls these, with the arm's index in `GRAPH`.

use super::change::{arrive, leave};
use super::turn::Progress;
use super::{Aim, Goal, How, Listener, Manner, Turn, data};
use crate::__private::{Data, DataOf, Dispatch};
use crate::__tools::Note;
use crate::{Id, Machine};

#[inline(always)]
pub const fn current<M: Machine, L>(turn: &Turn<'_, M, L>) -> M::StateId {
    turn.position.place.leaf
}

/// Evaluates a user's expression. An `Fn` can neither change nor move what it reads.
#[inline(always)]
pub fn read<C: ?Sized, T>(context: &C, expression: impl Fn(&C) -> T) -> T {
    expression(context)
}

/// Gives a part of a long `match` a stack frame of its own in unoptimised builds.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub fn in_own_frame<T>(part: impl FnOnce() -> T) -> T {
    part()
}

/// What runs between the two halves of a change. It gets the old leaf's data, and makes the new
/// leaf's.
pub trait Block<M: Machine, C: ?Sized> {
    fn run(self, states: &mut M::States, context: &mut C, data: DataOf<M>) -> DataOf<M>;
}

/// No block.
impl<M: Machine, C: ?Sized> Block<M, C> for () {
    #[inline(always)]
    fn run(self, _: &mut M::States, _: &mut C, _: DataOf<M>) -> DataOf<M> {
        Data::NONE
    }
}

pub struct PlainBlock<F>(F);

/// A block that has nothing to do with data.
#[inline(always)]
pub const fn block<S, C: ?Sized, F: FnOnce(&mut S, &mut C)>(block: F) -> PlainBlock<F> {
    PlainBlock(block)
}

impl<M: Machine, C: ?Sized, F: FnOnce(&mut M::States, &mut C)> Block<M, C> for PlainBlock<F> {
    #[inline(always)]
    fn run(self, states: &mut M::States, context: &mut C, data: DataOf<M>) -> DataOf<M> {
        drop(data);
        self.0(states, context);
        Data::NONE
    }
}

/// An arm with a target. Says whether it changed the state.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub fn change<M: Dispatch<C>, C: ?Sized, L: Listener, H: How>(
    turn: &mut Turn<'_, M, L>,
    arm: usize,
    how: H,
    aim: impl Aim<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl Block<M, C>,
) -> bool {
    note!(turn.listener, Note::ArmMatched(arm));
    let (manner, goal) = (how.manner(), aim.goal(turn.position));
    let has_left = if H::IS_INLINED {
        leave(turn, manner, goal, states, context)
    } else {
        leave_by_call(turn, manner, goal, states, context)
    };
    if !has_left {
        return false;
    }
    note!(turn.listener, Note::ArmActed(arm));
    let data = if M::LeafData::EXISTS {
        data::hand_over::<M, _>(turn.position, |data| block.run(states, context, data))
    } else {
        block.run(states, context, Data::NONE)
    };
    if H::IS_INLINED {
        arrive(turn, states, context, data);
    } else {
        arrive_by_call(turn, states, context, data);
    }
    true
}

/// An `on tick` arm with a target. Says whether this tick's arms end here: they do at a change, and
/// at a target that is already current, which only `reset` re-enters.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub fn change_on_tick<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    arm: usize,
    how: impl How,
    aim: impl Aim<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl Block<M, C>,
) -> bool {
    let target = aim.goal(turn.position).target;
    let was_current = turn.position.is_already(target);
    if was_current && !matches!(how.manner(), Manner::Reset) {
        note!(turn.listener, Note::ArmMatched(arm));
        note!(turn.listener, Note::AlreadyCurrent { target: target.name() });
        return true;
    }
    change(turn, arm, how, aim, states, context, block) || was_current
}

#[inline(never)]
fn leave_by_call<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    manner: Manner,
    goal: Goal<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) -> bool {
    leave(turn, manner, goal, states, context)
}

#[inline(never)]
fn arrive_by_call<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    data: DataOf<M>,
) {
    arrive(turn, states, context, data);
}

/// An arm that acts with no change, which spends its event. Says whether its block is to run.
#[inline]
pub fn stay<M: Machine, L: Listener>(turn: &mut Turn<'_, M, L>, arm: usize) -> bool {
    wait(turn, arm);
    turn.progress = Progress::Acted;
    !L::REHEARSES
}

/// `wait`, which leaves its event unspent.
#[inline]
pub fn wait<M: Machine, L: Listener>(turn: &mut Turn<'_, M, L>, arm: usize) {
    note!(turn.listener, Note::ArmMatched(arm));
    note!(turn.listener, Note::ArmActed(arm));
}

#[inline]
pub fn finish<M: Machine, L: Listener>(turn: &mut Turn<'_, M, L>, arm: usize) {
    if stay(turn, arm) {
        note!(turn.listener, Note::Finished);
        turn.position.finish();
    }
}

/// `done`, after [`stay`] and any block. The call that ran the arm drops the kept events.
#[inline]
pub fn done<M: Machine, L: Listener>(turn: &mut Turn<'_, M, L>) {
    note!(turn.listener, Note::Done);
    turn.position.mark_done();
    #[cfg(feature = "tracing")]
    super::trace::done::<M>(turn.position.place.leaf);
}
