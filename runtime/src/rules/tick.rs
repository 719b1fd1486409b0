//! A tick, step by step. The numbers are those of the manual.

use super::change::{change, complete, leave_for};
use super::parents::update_states;
use super::search::Search;
use super::{Goal, Listener, Manner, Slots, Turn, buffer, hosts, sequence, time};
use crate::__private::{Dispatch, Layout, SlotsOf, Summarised, TIME};
use crate::__tools::Note;
use crate::Change;

#[inline(always)]
pub fn tick<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    step: u32,
    context: &mut C,
    listener: L,
) -> Option<Change<M>> {
    let (states, position, slots) = M::parts_mut(machine);
    let turn = &mut Turn::new(position, step, listener);
    if const { M::LISTED & TIME != 0 } {
        note!(listener, Note::ClockRead);
    }

    // 1. Time advances, here or at the very end.
    if !M::StateId::IS_TIMED_BY_UPDATES {
        time::advance(turn.position, step);
    }
    // 2 to 6.
    if !(M::StateId::CAN_BE_DONE && turn.position.is_done()) {
        if M::StateId::HAS_DURATIONS {
            time::finish_if_lasted(turn, states, context);
        }
        decide(turn, states, slots, context);
    }
    // 7. The state that is current by now is updated.
    if M::StateId::CAN_BE_DONE && turn.position.is_done() {
        buffer::drop_all(slots, listener);
    } else {
        update_states(turn, states, context);
    }
    if const { !M::StateId::MACHINES.is_empty() } {
        hosts::count_down_resting::<M>(states, turn.position, step);
    }
    if M::StateId::IS_TIMED_BY_UPDATES {
        time::advance(turn.position, step);
    }
    if turn.has_changed() { Some(turn.call.change) } else { None }
}

/// Steps 2 to 5 run up to the first that makes a change.
#[inline(always)]
fn decide<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    slots: &mut SlotsOf<M>,
    context: &mut C,
) {
    // 2. The `on tick` arms.
    M::run_tick_arms(states, turn, context);
    // 3 and 6. Kept events are tried again, and age. No later step can tell that this is early.
    if const { M::BufferSlots::COUNT > 0 } && slots.is_any_full() {
        buffer::retry_and_age(turn, states, slots, context);
    }
    if turn.is_settled() {
        return;
    }
    // 5. The watcher chooses again. It watches only a state that has not finished, so steps 4 and 5
    // exclude each other, and the commoner one can come first.
    each!(watcher in M::StateId::WATCHERS, at most M::StateId::WATCHERS.len() => {
        if turn.position.place.is_watched_by(*watcher) {
            return choose_again(turn, *watcher, states, context);
        }
    });
    // 4. A state that has finished gives way.
    if turn.position.is_finished() {
        core::hint::cold_path();
        give_way(turn, states, context);
    }
}

/// To the next step of its sequence, or else to an `on finish` arm, or else to the default.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn give_way<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    if const { M::StateId::SUMMARY.has_sequences } {
        sequence::take_next_step(turn, states, context);
    }
    if !turn.is_settled() {
        M::run_finish_arms(states, turn, context);
    }
    if !turn.is_settled() {
        change(turn, Manner::Force, Goal::target(M::DEFAULT), states, context);
    }
}

#[inline(always)]
fn choose_again<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    watcher: M::Target,
    states: &mut M::States,
    context: &mut C,
) {
    let step = turn.call.time.step;
    let mut search = Search::<M, C, L, true>::new(
        watcher,
        Manner::Reset,
        states,
        turn.position,
        context,
        step,
        turn.listener,
    );
    if search.find(Manner::Reset) && !search.stays {
        let choice = search.choice();
        leave_for(turn, choice, states, context);
        complete(turn, states, context);
    } else {
        note!(turn.listener, Note::Stayed);
    }
}
