//! An inner machine's side: starting, ticking and stopping when its host says so.

use crate::__private::{Data, Dispatch, Layout};
use crate::__tools::Note;
use crate::rules::parents::exit_states;
use crate::rules::search::Search;
use crate::rules::{Listener, Manner, Turn, start, tick};
use crate::{Change, Id, Machine, Restart};

/// What a host has its machine do, in that machine's context.
#[derive(Clone, Copy)]
pub enum Command {
    Start(Restart),
    Tick(u32),
    Stop { next_priority: i32 },
}

/// Says whether the machine is done afterwards.
#[inline(always)]
pub fn run_command<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    context: &mut C,
    command: Command,
    listener: L,
) -> bool {
    let was_done = M::parts(machine).1.is_done();
    match command {
        Command::Start(Restart::Pause) if !was_done => {}
        Command::Start(restart) => {
            start(machine, restart == Restart::Resume && !was_done, context, listener);
        }
        Command::Tick(step) => tick_inner(machine, step, context, listener),
        Command::Stop { next_priority } => stop(machine, next_priority, context, listener),
    }
    M::parts(machine).1.is_done()
}

/// One copy of the tick, however many places its host updates it from.
#[inline]
fn tick_inner<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    step: u32,
    context: &mut C,
    listener: L,
) {
    tick(machine, step, context, listener);
}

/// What the hooks of a stop see.
fn stopping<M: Machine>(leaf: M::StateId, next_priority: i32) -> Change<M> {
    Change { previous: Some(leaf), next: leaf, target: leaf.into(), next_priority, is_stop: true }
}

/// Asks the exit guards from the leaf outward, unless the state has finished.
pub fn may_stop<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &M,
    context: &C,
    next_priority: i32,
    listener: L,
) -> bool {
    let (states, position, _) = M::parts(machine);
    let change = stopping(position.place.leaf, next_priority);
    let mut search = Search::<M, C, L>::new(
        change.target,
        Manner::Reset,
        states,
        position,
        context,
        0,
        listener,
    );
    search.call.change = change;
    search.may_leave()
}

/// Runs `on_exit` from the leaf outward. A leaf with data drops it, and so cannot stay current.
pub(crate) fn stop<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    next_priority: i32,
    context: &mut C,
    listener: L,
) {
    let (states, position, _) = M::parts_mut(machine);
    let leaf = position.place.leaf;
    let turn = &mut Turn::<M, L>::new(position, 0, listener);
    turn.call.change = stopping(leaf, next_priority);
    exit_states(turn, states, context);
    note!(listener, Note::Stopped { leaf: leaf.name() });
    #[cfg(feature = "tracing")]
    crate::rules::trace::stop::<M>(leaf);
    if position.data.owner().is_some() {
        position.stand_at(M::StateId::INITIAL);
        position.data = Data::NONE;
    }
}
