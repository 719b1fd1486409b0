//! An inner machine's side: starting, ticking and stopping when its host says so.

use crate::__private::{Array, Clock, Data, Dice, Dispatch, Layout, is_active};
use crate::__tools::Note;
use crate::rules::parents::exit_states;
use crate::rules::search::Search;
use crate::rules::{Listener, Manner, Turn, cooldown, dice, start, tick};
use crate::{Change, Id, Machine, Restart};

/// What a host has its machine do, in that machine's context.
#[derive(Clone, Copy)]
pub enum Order {
    Start(Restart),
    Tick(u32),
    Stop { next_priority: i32 },
}

/// Says whether the machine is done afterwards.
#[inline(always)]
pub fn obey<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    context: &mut C,
    order: Order,
    listener: L,
) -> bool {
    let was_done = M::parts(machine).1.is_done();
    match order {
        Order::Start(Restart::Pause) if !was_done => {}
        Order::Start(restart) => {
            start(machine, restart == Restart::Resume && !was_done, context, listener);
        }
        Order::Tick(step) => tick_inner(machine, step, context, listener),
        Order::Stop { next_priority } => stop(machine, next_priority, context, listener),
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

/// What reaches a machine and all those inside it, with no context.
#[derive(Clone, Copy)]
pub enum Chore {
    /// Counts the cooldowns down, in a machine that is not ticked. Its host is active only if the
    /// machine around it is done.
    CountDown {
        step: u32,
        is_active: bool,
    },
    Seed(u64),
    /// Lowers every clock to this time, for the checker.
    CapClocks(u32),
}

#[inline]
pub fn tend<M: Machine>(machine: &mut M, chore: Chore) {
    let (states, position, _) = M::parts_mut(machine);
    match chore {
        Chore::CountDown { step, .. } => cooldown::count_down(&mut position.cooldowns, step),
        Chore::Seed(seed) => position.dice = Dice::showing(seed),
        Chore::CapClocks(most) => {
            position.clock = Clock::showing(position.clock.read().min(most));
            position.clocks.as_mut_slice().iter_mut().for_each(|clock| *clock = most.min(*clock));
        }
    }
    for (number, inner) in M::StateId::MACHINES.iter().enumerate() {
        let chore = match chore {
            Chore::CountDown { step, is_active: is_running } => {
                let is_active =
                    is_running && is_active::<M::StateId>(inner.host, position.place.leaf.index());
                if !is_active && inner.restart == Restart::Pause {
                    continue;
                }
                Chore::CountDown { step, is_active }
            }
            Chore::Seed(seed) => Chore::Seed(dice::inner_seed(seed, number)),
            chore => chore,
        };
        M::tend_inner_machine(states, number, chore);
    }
}
