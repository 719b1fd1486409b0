//! The order in which a leaf and its parents are left, entered and updated.

use super::{Listener, Turn, cooldown, hosts};
use crate::__private::{
    Clock, Cooldowns, CooldownsOf, Dispatch, HookSet, Layout, ON_ENTER, ON_EXIT, Parent, TIME,
    UPDATE, around,
};
use crate::__tools::Note;
use crate::{Change, Id, Machine};

impl<M: Machine> Change<M> {
    /// Whether the change leaves this parent of the previous leaf.
    #[inline(always)]
    pub(super) fn leaves(&self, parent: &Parent) -> bool {
        self.is_stop || !parent.contains(self.next.index())
    }

    /// Whether the change enters this parent of the next leaf.
    #[inline(always)]
    pub(super) fn enters(&self, parent: &Parent) -> bool {
        match self.previous {
            Some(previous) => !parent.contains(previous.index()),
            None => true,
        }
    }
}

/// The current leaf, then the parents that the change leaves, from the inside out.
#[inline(always)]
pub(super) fn exit_states<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    let leaf = turn.position.place.leaf.index();
    exit(turn, states, context, leaf);
    each!(parent in around::<M::StateId>(leaf), backwards, at most M::StateId::DEPTH => {
        if !turn.call.change.leaves(parent) {
            return;
        }
        exit(turn, states, context, parent.state);
    });
}

/// The parents that the change enters, from the outside in, then the new leaf.
#[inline(always)]
pub(super) fn enter_states<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    let leaf = turn.call.change.next.index();
    // The parents inside one that is entered are entered too.
    let mut is_entered = false;
    each!(parent in around::<M::StateId>(leaf), at most M::StateId::DEPTH => {
        if is_entered || turn.call.change.enters(parent) {
            is_entered = true;
            enter(turn, states, context, parent.state);
        }
    });
    enter(turn, states, context, leaf);
}

/// Every active parent, from the outside in, then the leaf.
#[inline(always)]
pub(super) fn update_states<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    let leaf = turn.position.place.leaf.index();
    if const { M::StateId::DEPTH > 0 } {
        let mut has_finished = false;
        each!(parent in around::<M::StateId>(leaf), at most M::StateId::DEPTH => {
            has_finished |= update(turn, states, context, parent.state);
        });
        if has_finished {
            note!(turn.listener, Note::Finished);
            turn.position.finish_for_good();
        }
    }
    if update(turn, states, context, leaf) {
        note!(turn.listener, Note::Finished);
        turn.position.finish();
    }
}

/// A state's machines stop, its `on_exit` runs, and its cooldown starts.
#[inline(always)]
fn exit<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) {
    if const { !M::StateId::MACHINES.is_empty() } {
        hosts::stop_all(turn, states, context, state);
    }
    if const { M::LISTED & ON_EXIT != 0 } {
        run::<M, C, L, ON_EXIT>(turn, states, context, state);
    }
    if const { !CooldownsOf::<M::StateId>::STATES.is_empty() } {
        cooldown::start::<M, C>(turn.position, states, context, state);
    }
}

/// A state's `on_enter` runs, and its machines start.
#[inline(always)]
fn enter<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) {
    if const { M::LISTED & ON_ENTER != 0 } {
        M::run_state::<ON_ENTER>(states, state, context, &turn.call);
    }
    if const { !M::StateId::MACHINES.is_empty() } {
        hosts::start_all(turn, states, context, state);
    }
}

/// A state's `update` runs, and its machines tick. Says whether it has finished.
#[inline(always)]
fn update<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) -> bool {
    let has_finished =
        const { M::LISTED & UPDATE != 0 } && run::<M, C, L, UPDATE>(turn, states, context, state);
    if const { !M::StateId::MACHINES.is_empty() } {
        return hosts::tick_all(turn, states, context, state) | has_finished;
    }
    has_finished
}

/// Runs a hook that may take a `Timing`.
#[inline(always)]
fn run<M: Dispatch<C>, C: ?Sized, L: Listener, const HOOK: HookSet>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
    state: usize,
) -> bool {
    if const { M::LISTED & TIME != 0 } {
        turn.call.time.elapsed = turn.position.clock.read();
    }
    M::run_state::<HOOK>(states, state, context, &turn.call)
}
