//! Machines inside machines: what a host does with them, and what each does when told.

mod inner;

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
    let machines = M::StateId::MACHINES;
    repeat!(number < machines.len(), at most M::StateId::MACHINES.len() => {
        let machine = &machines[number];
        if machine.host == state {
            let restart = if mark_started(turn, machine) { machine.restart } else { Restart::Afresh };
            order(turn, states, context, number, Order::Start(restart));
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
    let (machines, mut is_host, mut are_done) = (M::StateId::MACHINES, false, true);
    repeat!(number < machines.len(), at most M::StateId::MACHINES.len() => {
        if machines[number].host == state {
            is_host = true;
            are_done &= order(turn, states, context, number, Order::Tick(turn.call.time.step));
        }
    });
    is_host && are_done
}

/// Asks the state's machines, in reverse order, whether they may be stopped.
#[inline(always)]
pub(super) fn may_all_stop<M: Dispatch<C>, C: ?Sized, L: Listener, const AGAIN: bool>(
    search: &Search<'_, M, C, L, AGAIN>,
    state: usize,
) -> bool {
    let Search { states, context, position, listener, .. } = *search;
    let (machines, priority) = (M::StateId::MACHINES, search.call.change.next_priority);
    repeat!(index < machines.len(), at most M::StateId::MACHINES.len() => {
        let number = machines.len() - 1 - index;
        let machine = &machines[number];
        let ask = || M::ask_inner_machine(states, &position.data, context, number, priority, listener);
        if machine.host == state && machine.restart != Restart::Pause && !inside(machine, listener, ask) {
            return false;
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
    let (machines, next_priority) = (M::StateId::MACHINES, turn.call.change.next_priority);
    repeat!(index < machines.len(), at most M::StateId::MACHINES.len() => {
        let number = machines.len() - 1 - index;
        let machine = &machines[number];
        if machine.host == state {
            mark_started(turn, machine);
            if machine.restart != Restart::Pause {
                order(turn, states, context, number, Order::Stop { next_priority });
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
    let machines = M::StateId::MACHINES;
    repeat!(number < machines.len(), at most M::StateId::MACHINES.len() => {
        let is_active = is_active::<M::StateId>(machines[number].host, position.place.leaf.index());
        let is_paused = !is_active && machines[number].restart == Restart::Pause;
        if !is_paused && (!is_active || position.is_done()) {
            M::tend_inner_machine(states, number, Chore::CountDown { step, is_active });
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
    if let Some(hosted) = M::StateId::MACHINES.get(number.0) {
        inside(hosted, listener, || super::handle(machine, event, context, listener));
    }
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
        machine.memory.and_then(|place| turn.position.started.as_mut_slice().get_mut(place));
    started.is_some_and(|started| core::mem::replace(started, true))
}

/// Says whether the machine is done afterwards.
#[inline(always)]
fn order<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    number: usize,
    order: Order,
) -> bool {
    let (data, listener) = (&mut turn.position.data, turn.listener);
    inside(&M::StateId::MACHINES[number], listener, || {
        M::order_inner_machine(states, data, context, number, order, listener)
    })
}

/// Tells the listener which machine the notes of `call` are about.
#[inline(always)]
fn inside<L: Listener, T>(machine: &Hosted, listener: L, call: impl FnOnce() -> T) -> T {
    note!(listener, Note::Into { machine: machine.name });
    let result = call();
    note!(listener, Note::Out);
    result
}
