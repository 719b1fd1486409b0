//! Sequences: starting one, staying in it, and going on to its next step.
//!
//! No leaf comes twice in a sequence, so the current leaf tells which step it has reached.

use super::change::{complete, leave_for, refuse};
use super::search::{Route, Search};
use super::{Listener, Manner, Turn};
use crate::__private::{Dispatch, Layout, Multi, Parent, Place, Summarised, includes, multi_at};
use crate::__tools::Note;
use crate::Id;

/// The step after the current one, if a sequence is being followed and has one.
#[inline]
pub(crate) fn next_step<I: Layout>(place: Place<I>) -> Option<I::Target> {
    let steps = multi_at::<I>(place.following()?.index())?.entries;
    let current = steps.iter().position(|&step| includes(step, place.leaf))?;
    steps.get(current + 1).copied()
}

/// Aims at the next step as `cancel` does, with the sequence as the target and the watch kept.
pub(super) fn take_next_step<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    let place = turn.position.place;
    let Some((sequence, step)) = place.following().zip(next_step(place)) else { return };
    note!(turn.listener, Note::Aimed { target: sequence.name() });
    let mut search = Search::<M, C, L>::new(
        sequence,
        Manner::Cancel,
        states,
        turn.position,
        context,
        turn.call.time.step,
        turn.listener,
    );
    let route =
        Route { watcher: place.watching(), sequence: Some(sequence), starts_sequence: false };
    if search.find_in(step, route) {
        let choice = search.choice();
        leave_for(turn, choice, states, context);
        complete(turn, states, context);
    } else {
        let cause = search.cause();
        refuse(turn, sequence, cause);
    }
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const AGAIN: bool> Search<'_, M, C, L, AGAIN> {
    /// Tries the first step. For a watcher, the current leaf stands in for the sequence it is in.
    pub(super) fn find_in_sequence(
        &mut self,
        target: M::Target,
        sequence: &Multi<M::StateId>,
        route: Route<M::StateId>,
    ) -> bool {
        if AGAIN && self.position.place.following() == Some(target) {
            self.consider(self.position.place.leaf);
            return self.may_stay();
        }
        let route = Route { sequence: Some(target), starts_sequence: true, ..route };
        sequence.entry(0).is_some_and(|first| self.find_in(first, route))
    }

    /// Whether the candidate starts a sequence that has all of the parent's leaves. If the parent is
    /// active, that counts as re-entering it.
    #[inline(always)]
    pub(super) fn re_enters(&self, parent: &Parent) -> bool {
        (const { M::StateId::SUMMARY.has_sequences })
            && (self.starting.and_then(|sequence| multi_at::<M::StateId>(sequence.index())))
                .is_some_and(|sequence| sequence.fills.contains(&parent.state))
    }
}
