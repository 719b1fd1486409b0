//! The questions that one candidate is put to, in their order.

use super::Rules;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::logic::{all, any, by_state, not, provided, steps, when};
use crate::machine::lower::steps::{
    Answer, Cause, Guard, Has, Note, Routine, Step, Steps, Subject, Test,
};
use crate::machine::model::{LeafIndex, State};

/// How the candidate is reached, which tells whether it may be starting a sequence.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    ByName,
    BySearch,
}

fn ask(guard: Guard, state: &State) -> Test<'_> {
    if state.ty.is_unit { Test::Always(true) } else { Test::Ask(guard, state) }
}

impl<'a> Rules<'a> {
    /// Makes a leaf the candidate that the guards see.
    pub(super) fn consider(&self) -> Steps<'a> {
        steps![Step::SetCandidate, Step::Tell(Note::Candidate), self.read_priority()]
    }

    /// A leaf that is asked for by its own name.
    pub(super) fn ask_leaf(&self) -> Steps<'a> {
        let refuse = |cause| Step::Return(Answer::Objection(Some(cause)));
        let asks_exit = not(any([Test::Is(Manner::Cancel), Test::Is(Manner::Force)]));
        let has_entry_guards = self.storage.has_typed_states || !self.storage.cooling.is_empty();
        let entry_refuses =
            provided(has_entry_guards, || not(Test::Holds(self.call(Routine::CanEnter))));
        steps![
            Step::Tell(Note::Aimed { by_search: false }),
            Step::Tell(Note::Candidate),
            when(all([asks_exit, self.exit_refuses()]), refuse(Cause::CannotExit)),
            when(all([not(Test::Is(Manner::Force)), entry_refuses]), refuse(Cause::CannotEnter)),
            Step::Return(Answer::Objection(None)),
        ]
    }

    /// Whether a search may have to ask exit guards.
    pub(super) fn has_exit_guards(&self, kind: Has) -> Test<'a> {
        any([Test::Always(self.storage.has_hosts), self.any_state(kind)])
    }

    /// A state that has finished is not asked.
    pub(super) fn exit_refuses(&self) -> Test<'a> {
        provided(self.storage.has_hosts || self.storage.has_typed_states, || {
            let refuses = not(Test::Holds(self.call(Routine::CanExit)));
            all([self.has_exit_guards(Has::CanExit), not(self.has_given_way()), refuses])
        })
    }

    pub(super) fn may_leave(&self) -> Steps<'a> {
        let agree = not(all([Test::AsksExit, self.exit_refuses()]));
        steps![Step::Return(Answer::Whether(Test::ExitGuardsSay(Box::new(agree))))]
    }

    /// The current leaf, then the parents that the change leaves, from the inside out. A state's
    /// machines are asked before the state itself.
    pub(super) fn can_exit(&self) -> Steps<'a> {
        let agree = by_state(self.machine, Subject::Current, |state, inner| {
            let own = all([self.machines_may_stop(state), ask(Guard::Exit, state)]);
            all([inner, any([not(self.leaves(state)), own])])
        });
        steps![Step::Return(Answer::Whether(agree))]
    }

    pub(super) fn can_enter(&self) -> Steps<'a> {
        let agree = by_state(self.machine, Subject::Next, |state, inner| {
            all([self.admits(state, Way::ByName), inner])
        });
        steps![Step::Return(Answer::Whether(agree))]
    }

    /// All the candidate's parents from the outside in, then the leaf.
    pub(super) fn may_enter(&self, leaf: LeafIndex) -> Test<'a> {
        all(self.machine.path_to(leaf).map(|state| self.admits(state, Way::BySearch)))
    }

    pub(super) fn may_stay(&self, leaf: LeafIndex) -> Test<'a> {
        all(self.machine.path_to(leaf).map(|state| ask(Guard::Stay, state)))
    }

    /// A cooldown and `can_enter(once)` are no obstacle to a change inside an active parent.
    fn admits(&self, state: &'a State, way: Way) -> Test<'a> {
        let is_active = || if state.is_leaf { Test::ReEnters } else { not(Test::Enters(state)) };
        let goes_on =
            || provided(!state.is_leaf, || all([is_active(), not(self.re_enters(state, way))]));
        let has_cooled = match state.traits.cooldown {
            Some(_) => any([goes_on(), Test::HasCooled(state, Box::new(is_active()))]),
            None => Test::Always(true),
        };
        all([
            has_cooled,
            any([all([Test::IsAskedOnce(state), goes_on()]), ask(Guard::Enter, state)]),
        ])
    }

    /// Starting a sequence that has all of a parent's leaves, and no others, counts as re-entering it.
    fn re_enters(&self, parent: &State, way: Way) -> Test<'a> {
        let leaves = LeafSet::of_run(parent.leaves.clone());
        let fills_it = |&multi: &usize| {
            let multi = &self.machine.multis[multi];
            way == Way::BySearch && multi.kind == MultiKind::Sequence && multi.leaves == leaves
        };
        any((0..self.machine.multis.len()).filter(fills_it).map(Test::Starts))
    }
}
