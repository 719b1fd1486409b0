//! The questions that one candidate is put to, in their order.

use super::Rules;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::logic::{all, any, by_state, not, provided, steps, when};
use crate::machine::lower::steps::{
    Answer, Cause, Guard, Has, Note, Routine, Step, StepOf, Steps, Subject, Test,
};
use crate::machine::model::{Entry, LeafIndex, MultiIndex, Named, State};

/// How the candidate is reached, which tells whether it may be starting a sequence.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    ByName,
    BySearch,
}

fn asks_exit() -> Test<'static> {
    any([Test::Is(Manner::Set), Test::Is(Manner::Reset)])
}

pub(super) fn ask(guard: Guard, state: &State) -> Test<'_> {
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
        let has_entry_guards = self.storage.has_typed_states || !self.storage.cooling.is_empty();
        let entry_refuses =
            provided(has_entry_guards, || not(Test::Holds(self.call(Routine::CanEnter))));
        steps![
            Step::Tell(Note::Aimed { by_search: false }),
            Step::Tell(Note::Candidate),
            when(all([asks_exit(), self.exit_refuses()]), refuse(Cause::CannotExit)),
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
        let agree = not(all([asks_exit(), self.exit_refuses()]));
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
            Some(_) => any([
                goes_on(),
                self.comes_again(state, way),
                Test::HasCooled(state, Box::new(is_active())),
            ]),
            None => Test::Always(true),
        };
        all([
            has_cooled,
            any([
                all([any([Test::IsAskedOnce(state), self.continues_in(state, way)]), goes_on()]),
                ask(Guard::Enter, state),
            ]),
        ])
    }

    /// A leaf's cooldown does not hold up the sequence that has just played it.
    fn comes_again(&self, state: &State, way: Way) -> Test<'a> {
        let is_it =
            |entry: &Entry| state.is_leaf && entry.target.named == Named::Leaf(state.number);
        let is_repeat = |step: &StepOf| {
            let entries = &self.machine.multis[step.sequence].entries;
            is_it(&entries[step.index]) && entries[..step.index].iter().any(is_it)
        };
        self.tries_any(way, is_repeat)
    }

    /// A sequence that has begun does not ask a parent again.
    fn continues_in(&self, parent: &State, way: Way) -> Test<'a> {
        let is_inside = |step: &StepOf| {
            let leaves = self
                .machine
                .leaves_of(self.machine.multis[step.sequence].entries[step.index].target.named);
            !parent.is_leaf && step.index > 0 && !leaves.within(&parent.leaves).is_empty()
        };
        self.tries_any(way, is_inside)
    }

    fn tries_any(&self, way: Way, is_meant: impl Fn(&StepOf) -> bool) -> Test<'a> {
        let steps: Vec<_> = self.storage.steps.iter().copied().filter(is_meant).collect();
        provided(way == Way::BySearch && !steps.is_empty(), || Test::Tries(steps))
    }

    /// Aiming at a parent re-enters it, and starting a sequence that fills it counts as that.
    fn re_enters(&self, parent: &'a State, way: Way) -> Test<'a> {
        let starts = self
            .sequences_that_fill(parent)
            .map(|sequence| Test::Tries(vec![StepOf { sequence, index: 0 }]));
        provided(way == Way::BySearch, || any(starts.chain([self.is_aimed_at(parent)])))
    }

    /// Those that have all of the parent's leaves, and no others.
    pub(super) fn sequences_that_fill(
        &self,
        parent: &State,
    ) -> impl Iterator<Item = MultiIndex> + use<'a> {
        let (leaves, multis) = (LeafSet::of_run(parent.leaves.clone()), &self.machine.multis);
        (0..multis.len()).filter(move |&multi| {
            multis[multi].kind == MultiKind::Sequence && multis[multi].leaves == leaves
        })
    }

    /// Whether the change's target is this parent, or one around it.
    pub(super) fn is_aimed_at(&self, parent: &State) -> Test<'a> {
        any(self
            .machine
            .outward(Some(parent.index))
            .filter_map(|state| state.target)
            .map(Test::TargetIs))
    }
}
