//! Sequences: starting one, staying in it, and going on to its next step.
//!
//! No leaf comes twice in a sequence, so the current leaf tells which step it has reached.

use super::change::{complete, leave_for, refuse};
use super::choosing::{Chooser, Route, table};
use super::search::Search;
use super::{Listener, Manner, Turn};
use crate::__private::{Dispatch, Layout, Parent, Summarised, includes, multi_at};
use crate::__tools::Note;
use crate::{Id, MultiKind};

/// Aims at the next step as `cancel` does, with the sequence as the target and the watch kept.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn take_next_step<M: Dispatch<C>, C: ?Sized, L: Listener>(
    turn: &mut Turn<'_, M, L>,
    states: &mut M::States,
    context: &mut C,
) {
    let place = turn.position.place;
    let Some(sequence) = place.following() else { return };
    let mut search = Search::<M, C, L>::new(
        sequence,
        Manner::Cancel,
        states,
        turn.position,
        context,
        turn.call.time.step,
        turn.listener,
    );
    let mut next = NextStep { search: &mut search, exists: false };
    if M::StateId::choose_multi(&mut next, sequence.index()) {
        let choice = search.choice();
        leave_for(turn, choice, states, context);
        complete(turn, states, context);
    } else if next.exists {
        let cause = search.cause();
        refuse(turn, sequence, cause);
    }
}

/// A search that begins in the middle of the sequence being followed.
struct NextStep<S> {
    search: S,
    exists: bool,
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener> Chooser<M::StateId>
    for NextStep<&mut Search<'_, M, C, L>>
{
    /// A leaf is no sequence.
    fn leaf(&mut self, _: M::StateId, _: Route<M::StateId>) -> bool {
        false
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn multi<const MULTI: usize>(&mut self, route: Route<M::StateId>) -> bool {
        if const { !matches!(table::<M::StateId, MULTI>().kind, MultiKind::Sequence) } {
            return false;
        }
        let (sequence, place) = (const { M::Target::ALL[MULTI] }, self.search.position.place);
        let (steps, mut next) = (table::<M::StateId, MULTI>().entries, 1);
        while next < steps.len() && !includes(steps[next - 1], place.leaf) {
            next += 1;
        }
        self.exists = next < steps.len();
        self.exists && {
            note!(self.search.listener, Note::Aimed { target: sequence.name() });
            let route = Route { watcher: place.watching(), sequence: Some(sequence), ..route };
            M::StateId::choose_entry::<MULTI>(self.search, next, route)
        }
    }
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'_, M, C, L, IS_WATCHER>
{
    /// Tries the first step. For a watcher, the current leaf stands in for the sequence it is in.
    #[inline(always)]
    pub(super) fn find_in_sequence<const MULTI: usize>(
        &mut self,
        route: Route<M::StateId>,
    ) -> bool {
        let sequence = Some(const { M::Target::ALL[MULTI] });
        if IS_WATCHER && self.position.place.following() == sequence {
            self.consider(self.position.place.leaf);
            return self.may_stay();
        }
        M::StateId::choose_entry::<MULTI>(
            self,
            0,
            Route { sequence, starts_sequence: true, ..route },
        )
    }

    /// Whether the candidate starts a sequence that has all of the parent's leaves. If the parent is
    /// active, that counts as re-entering it.
    #[inline(always)]
    pub(super) fn re_enters(&self, parent: &Parent) -> bool {
        (const { M::StateId::SUMMARY.has_sequences })
            && (self.starting.and_then(|sequence| multi_at::<M::StateId>(sequence.index())))
                .is_some_and(|sequence| sequence.covered_parents.contains(&parent.state))
    }
}
