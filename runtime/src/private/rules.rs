//! Changing state: [`Search`] finds the winner, then the hooks run in order.

use core::ops::ControlFlow::{self, Break, Continue};

use super::{
    Aim, CAN_ENTER, CAN_EXIT, Dispatch, Layout, Manner, ON_ENTER, ON_EXIT, PRIORITY, Place,
    Position, Rechoose, Reset, Search, Start, UPDATE, can_meet,
};
use crate::{Change, Id, Outcome, Refusal};

/// Every change but the first and a watcher's goes through here. `block` is the arm's.
#[inline(always)]
pub fn change<M: Dispatch<C>, How: Manner, C: ?Sized, A: Aim<M::StateId>>(
    _: How,
    aim: A,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl FnOnce(&mut M::States, &mut C),
) -> Outcome<M> {
    let (change, place);
    if const { A::IS_ELSEWHERE && M::LISTED & (CAN_EXIT | CAN_ENTER | PRIORITY) == 0 } {
        // There is one candidate and nobody to ask.
        place = aim.place();
        let previous = Some(position.place.leaf);
        change = Change { previous, next: place.leaf, target: aim.target(), next_priority: 0 };
    } else {
        if const { How::SPARES_CURRENT && !A::IS_ELSEWHERE } && position.is_already(aim.target()) {
            return Outcome::Unchanged;
        }
        let mut search = Search::<M, C, How>::new(aim.target(), position, states, context, ());
        if !aim.offer(&mut search) {
            #[cfg(feature = "tracing")]
            super::trace::refusal(&search.refusal());
            return Outcome::Refused(search.refusal());
        }
        let winner = search.winner();
        (change, place) = (winner.0, if A::BRINGS_WATCH { aim.place() } else { winner.1 });
    }
    commit::<M, How, C>(&change, place, position, states, context, block);
    Outcome::Changed(change)
}

#[inline(always)]
pub fn no_block<S, C: ?Sized>(_: &mut S, _: &mut C) {}

/// An `on tick` arm with a target. `Break` ends the arms of this tick.
#[inline(always)]
pub fn change_on_tick<M: Dispatch<C>, How: Manner, C: ?Sized, A: Aim<M::StateId>>(
    how: How,
    aim: A,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl FnOnce(&mut M::States, &mut C),
) -> ControlFlow<Option<Change<M>>> {
    let was_current = position.is_already(aim.target());
    if was_current && !How::REPEATS_ON_TICK {
        return Break(None);
    }
    match change(how, aim, position, states, context, block) {
        Outcome::Changed(change) => Break(Some(change)),
        _ if was_current => Break(None),
        _ => Continue(()),
    }
}

/// The watcher goes through its candidates again.
#[inline(always)]
pub fn choose_again<M: Dispatch<C>, C: ?Sized>(
    watcher: M::Target,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) -> Option<Change<M>> {
    let mut search = Search::<M, C, Rechoose>::new(watcher, position, states, context, ());
    if !M::StateId::choose(watcher, &mut search)
        || search.change.next.index() == position.place.leaf.index()
    {
        return None;
    }
    let (change, place) = search.winner();
    commit::<M, Rechoose, C>(&change, place, position, states, context, no_block);
    Some(change)
}

pub(crate) fn start<M: Dispatch<C>, C: ?Sized>(
    states: &mut M::States,
    context: &mut C,
) -> Position<M::StateId> {
    let mut position = Position::nowhere();
    let mut search =
        Search::<M, C, Start>::new(M::StateId::INITIAL, &position, states, context, ());
    // It always finds a winner: an initial multi that may not does not compile.
    M::StateId::choose(M::StateId::INITIAL, &mut search);
    let (change, place) = search.winner();
    commit::<M, Start, C>(&change, place, &mut position, states, context, no_block);
    position
}

#[inline]
pub(crate) fn preview<M: Dispatch<C>, C: ?Sized>(
    machine: &M,
    context: &C,
    target: M::Target,
) -> Result<M::StateId, Refusal<M>> {
    let (states, position) = M::parts(machine);
    let mut search = Search::<M, C, Reset>::new(target, position, states, context, ());
    let found = M::StateId::choose(target, &mut search);
    search.result(found)
}

/// The second half of a change: the hooks, in order.
#[inline(always)]
fn commit<M: Dispatch<C>, How: Manner, C: ?Sized>(
    change: &Change<M>,
    place: Place<M::StateId>,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl FnOnce(&mut M::States, &mut C),
) {
    if const { can_meet::<M, How, C>(ON_EXIT) }
        && let Some(previous) = change.previous
    {
        M::run_leaf::<ON_EXIT>(states, previous, context, change);
        if M::HAS_PARENTS {
            M::exit_parents(states, previous, context, change);
        }
    }
    block(states, context);
    position.move_to(place);
    #[cfg(feature = "tracing")]
    super::trace::change(change);
    if const { can_meet::<M, How, C>(ON_ENTER) } {
        if M::HAS_PARENTS {
            M::enter_parents(states, change.next, context, change);
        }
        M::run_leaf::<ON_ENTER>(states, change.next, context, change);
    }
    if M::OBSERVES {
        M::observe_change(states, context, change);
    }
}

/// The last step of a tick.
#[inline(always)]
pub fn update<M: Dispatch<C>, C: ?Sized>(
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) {
    if const { M::LISTED & UPDATE != 0 } {
        if M::HAS_PARENTS && M::update_parents(states, position.place.leaf, context) {
            position.finish();
        }
        if M::update_leaf(states, position.place.leaf, context) {
            position.finish();
        }
    }
}

/// Evaluates a user's expression in an arm. An `Fn` can neither change nor move what it reads.
#[inline(always)]
pub fn read<C: ?Sized, T>(context: &C, expression: impl Fn(&C) -> T) -> T {
    expression(context)
}
