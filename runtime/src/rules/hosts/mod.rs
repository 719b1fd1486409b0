//! Machines inside machines: what a host does with them, and what each does when told.

mod chores;
mod inner;

pub use chores::*;
pub use inner::*;

use super::search::Search;
use super::{Listener, Turn};
use crate::__private::{Array, Dispatch, EventOf, Hosted, Layout, PositionOf, is_active};
use crate::__tools::Note;
use crate::{Id, Machine, Restart};

/// Starts the state's machines, in order.
#[inline(always)]
pub(super) fn start_all<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) {
    each!(machine in M::StateId::MACHINES, at most M::StateId::MACHINES.len() => {
        if machine.host == state {
            let restart = if mark_started(turn, machine) { machine.restart } else { Restart::Afresh };
            command(turn, states, context, machine, Command::Start(restart));
        }
    });
}

/// Ticks the state's machines, in order. Says whether it has some, and all are done.
#[inline(always)]
pub(super) fn tick_all<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) -> bool {
    let (mut is_host, mut are_done) = (false, true);
    each!(machine in M::StateId::MACHINES, at most M::StateId::MACHINES.len() => {
        if machine.host == state {
            is_host = true;
            are_done &= command(turn, states, context, machine, Command::Tick(turn.call.time.step));
        }
    });
    is_host && are_done
}

/// Asks the state's machines, in reverse order, whether they may be stopped.
#[inline(always)]
pub(super) fn may_all_stop<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>(
    search: &Search<'_, M, C, L, IS_WATCHER>,
    state: usize,
) -> bool {
    let Search { states, context, position, listener, .. } = *search;
    let priority = search.call.change.next_priority;
    each!(machine in M::StateId::MACHINES, backwards, at most M::StateId::MACHINES.len() => {
        if machine.host == state && !matches!(machine.restart, Restart::Pause) {
            note!(listener, Note::Into { machine: machine.name });
            let (data, number) = (&position.data, machine.number);
            let may_stop = M::ask_inner_machine(states, data, context, number, priority, listener);
            note!(listener, Note::Out);
            if !may_stop {
                return false;
            }
        }
    });
    true
}

/// Stops the state's machines, in reverse order. One that pauses is left as it is.
#[inline(always)]
pub(super) fn stop_all<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) {
    let next_priority = turn.call.change.next_priority;
    each!(machine in M::StateId::MACHINES, backwards, at most M::StateId::MACHINES.len() => {
        if machine.host == state {
            mark_started(turn, machine);
            if !matches!(machine.restart, Restart::Pause) {
                command(turn, states, context, machine, Command::Stop { next_priority });
            }
        }
    });
}

/// Counts down the cooldowns of the machines that this tick did not reach.
#[inline(always)]
pub(super) fn count_down_resting<M: Machine>(
    states: &mut M::States,
    position: &PositionOf<M>,
    step: u32,
) {
    each!(machine in M::StateId::MACHINES, at most M::StateId::MACHINES.len() => {
        let is_active = is_active::<M::StateId>(machine.host, position.place.leaf.index());
        let is_paused = !is_active && matches!(machine.restart, Restart::Pause);
        if !is_paused && (!is_active || position.is_done()) {
            M::tend_inner_machine(states, machine.number, Chore::CountDown { step, is_active });
        }
    });
}

/// `pass`: hands an event to the inner machine with this number.
#[inline]
pub fn pass<M: Machine, N: Dispatch<C>, C: ?Sized, L: Listener>(
    (number, listener): (InnerNumber<M>, L),
    machine: &mut N,
    event: EventOf<'_, N>,
    context: &mut C,
) {
    note!(listener, Note::Into { machine: M::StateId::MACHINES[number.0].name });
    super::handle(machine, event, context, listener);
    note!(listener, Note::Out);
}

/// The number of one of `M`'s inner machines.
pub struct InnerNumber<M>(usize, core::marker::PhantomData<M>);

/// What `pass` needs of the turn, taken first, since the inner context may borrow the turn's data.
#[inline(always)]
pub const fn inner<M: Machine, L: Listener>(
    turn: &Turn<'_, M, L>,
    number: usize,
) -> (InnerNumber<M>, L) {
    (InnerNumber(number, core::marker::PhantomData), turn.listener)
}

/// Notes that the machine has something to go on from, and says whether it had before.
#[inline(always)]
fn mark_started<M: Machine, L>(turn: &mut Turn<'_, M, L>, machine: &Hosted) -> bool {
    let started =
        machine.started_index.and_then(|place| turn.position.started.as_mut_slice().get_mut(place));
    started.is_some_and(|started| core::mem::replace(started, true))
}

/// Says whether the machine is done afterwards.
#[inline(always)]
fn command<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    machine: &Hosted,
    command: Command,
) -> bool {
    let (data, listener) = (&mut turn.position.data, turn.listener);
    note!(listener, Note::Into { machine: machine.name });
    let is_done =
        M::command_inner_machine(states, data, context, machine.number, command, listener);
    note!(listener, Note::Out);
    is_done
}
