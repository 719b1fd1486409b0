//! The order in which a leaf and its parents are left, entered and updated.

use super::Rules;
use crate::machine::lower::logic::{any, by_state, provided, steps, when};
use crate::machine::lower::steps::{Has, Hook, Routine, Step, Steps, Subject, Test};
use crate::machine::model::State;

fn run(hook: Hook, state: &State) -> Option<Step<'_>> {
    (!state.ty.is_unit).then_some(Step::Run(hook, state))
}

impl<'a> Rules<'a> {
    /// The current leaf, then the parents that the change leaves, from the inside out.
    pub(super) fn leave(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let exit = steps![
                self.stop_machines(state),
                run(Hook::OnExit, state),
                state.traits.cooldown.as_ref().map(|_| Step::StartCooldown(state)),
            ];
            steps![inner, when(self.leaves(state), exit)]
        })
    }

    /// The parents that the change enters, from the outside in, then the new leaf.
    pub(super) fn enter(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Next, |state, inner: Steps| {
            let is_entered = if state.is_leaf { Test::Always(true) } else { Test::Enters(state) };
            steps![
                when(is_entered, steps![run(Hook::OnEnter, state), self.start_machines(state)]),
                inner
            ]
        })
    }

    /// Every active parent, from the outside in, then the leaf.
    pub(super) fn update(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let finish = || Step::Finish { for_good: !state.is_leaf };
            steps![
                when(provided(!state.ty.is_unit, || Test::UpdateFinishes(state)), finish()),
                self.tick_machines(state),
                when(self.machines_are_done(state), finish()),
                inner,
            ]
        })
    }

    pub(super) fn leaves(&self, state: &'a State) -> Test<'a> {
        if state.is_leaf { Test::Always(true) } else { Test::Leaves(state) }
    }

    pub(super) fn call_leave(&self) -> Steps<'a> {
        self.call_if(
            Routine::Leave,
            Has::OnExit,
            self.storage.has_hosts || !self.storage.cooling.is_empty(),
        )
    }

    pub(super) fn call_enter(&self) -> Steps<'a> {
        self.call_if(Routine::Enter, Has::OnEnter, self.storage.has_hosts)
    }

    pub(super) fn call_update(&self) -> Steps<'a> {
        self.call_if(Routine::Update, Has::Update, self.storage.has_hosts)
    }

    /// Calls a routine if some state has its kind of hook, or the declaration gives it other work.
    fn call_if(&self, routine: Routine, has: Has, has_other_work: bool) -> Steps<'a> {
        match any([Test::Always(has_other_work), self.any_state(has)]) {
            Test::Always(false) => Vec::new(),
            is_needed => when(is_needed, Step::Do(self.call(routine))),
        }
    }
}
