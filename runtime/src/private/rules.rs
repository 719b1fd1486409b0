//! Changing state: [`Search`] finds the winner, then the hooks run in order.

use core::ops::ControlFlow::{self, Break, Continue};

use super::{
    Aim, Dispatch, Layout, Manner, ON_ENTER, ON_EXIT, Place, Position, Rechoose, Reset, Search,
    Start, UPDATE,
};
use crate::{Change, Outcome, Refusal};

/// Every change but the first and a watcher's goes through here.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn change_with<M: Dispatch<C>, How: Manner, C: ?Sized>(
    aim: impl Aim<M::StateId>,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl FnOnce(&mut M::States, &mut C),
) -> Outcome<M> {
    let target = aim.target();
    if How::SPARES_CURRENT && position.is_already(target) {
        return Outcome::Unchanged;
    }
    let mut search = Search::<M, C, How>::new(target, position, states, context);
    if !aim.offer(&mut search) {
        #[cfg(feature = "tracing")]
        super::trace::refusal(&search.refusal());
        return Outcome::Refused(search.refusal());
    }
    let Search { change, place, .. } = search;
    exit(&change, position.place.leaf, states, context);
    block(states, context);
    enter(&change, aim.destination(place), position, states, context);
    Outcome::Changed(change)
}

#[inline(always)]
pub fn change<M: Dispatch<C>, How: Manner, C: ?Sized>(
    aim: impl Aim<M::StateId>,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) -> Outcome<M> {
    change_with::<M, How, C>(
        aim,
        position,
        states,
        context,
        #[inline(always)]
        |_, _| {},
    )
}

/// An `on tick` arm with a target. `Break` ends the arms of this tick.
#[inline(always)]
pub fn change_on_tick<M: Dispatch<C>, How: Manner, C: ?Sized>(
    aim: impl Aim<M::StateId>,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
    block: impl FnOnce(&mut M::States, &mut C),
) -> ControlFlow<Option<Change<M>>> {
    let was_current = position.is_already(aim.target());
    if was_current && !How::REPEATS_ON_TICK {
        return Break(None);
    }
    match change_with::<M, How, C>(aim, position, states, context, block) {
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
    let mut search = Search::<M, C, Rechoose>::new(watcher, position, states, context);
    if !M::StateId::choose(watcher, &mut search) || search.is_current(search.change.next) {
        return None;
    }
    let Search { change, place, .. } = search;
    exit(&change, position.place.leaf, states, context);
    enter(&change, place, position, states, context);
    Some(change)
}

pub(crate) fn start<M: Dispatch<C>, C: ?Sized>(
    states: &mut M::States,
    context: &mut C,
) -> Position<M::StateId> {
    let mut position = Position::nowhere();
    let mut search = Search::<M, C, Start>::new(M::StateId::INITIAL, &position, states, context);
    // It always finds a winner: an initial multi that may not does not compile.
    M::StateId::choose(M::StateId::INITIAL, &mut search);
    let Search { change, place, .. } = search;
    enter(&change, place, &mut position, states, context);
    position
}

#[inline]
pub(crate) fn preview<M: Dispatch<C>, C: ?Sized>(
    machine: &M,
    context: &C,
    target: M::Target,
) -> Result<M::StateId, Refusal<M>> {
    let (states, position) = M::parts(machine);
    let mut search = Search::<M, C, Reset>::new(target, position, states, context);
    let found = M::StateId::choose(target, &mut search);
    search.result(found)
}

#[inline(always)]
fn exit<M: Dispatch<C>, C: ?Sized>(
    change: &Change<M>,
    leaf: M::StateId,
    states: &mut M::States,
    context: &mut C,
) {
    if const { M::LISTED & ON_EXIT != 0 } {
        M::run_leaf::<ON_EXIT>(states, leaf, context, change);
        if M::HAS_PARENTS {
            M::exit_parents(states, leaf, context, change);
        }
    }
}

#[inline(always)]
fn enter<M: Dispatch<C>, C: ?Sized>(
    change: &Change<M>,
    place: Place<M::StateId>,
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) {
    position.move_to(place);
    #[cfg(feature = "tracing")]
    super::trace::change(change);
    if const { M::LISTED & ON_ENTER != 0 } {
        if M::HAS_PARENTS {
            M::enter_parents(states, change.next, context, change);
        }
        M::run_leaf::<ON_ENTER>(states, change.next, context, change);
    }
    M::observe_change(states, context, change);
}

/// The last step of a tick.
#[inline(always)]
pub fn update<M: Dispatch<C>, C: ?Sized>(
    position: &mut Position<M::StateId>,
    states: &mut M::States,
    context: &mut C,
) {
    if const { M::LISTED & UPDATE != 0 } {
        let leaf = position.place.leaf;
        let parent_finished = M::HAS_PARENTS && M::update_parents(states, leaf, context);
        if M::update_leaf(states, leaf, context) || parent_finished {
            position.finish();
        }
    }
}

/// Evaluates a user's expression in an arm. An `Fn` can neither change nor move what it reads.
#[inline(always)]
pub fn read<C: ?Sized, T>(context: &C, expression: impl Fn(&C) -> T) -> T {
    expression(context)
}
