//! The order in which a leaf and its parents are left, entered and updated.

use std::mem::discriminant;

use super::Rules;
use crate::machine::lower::handlers::Handler;
use crate::machine::lower::logic::{any, by_state, either, provided, steps, when};
use crate::machine::lower::steps::{Call, Has, Hook, Mark, Routine, Step, Steps, Subject, Test};
use crate::machine::model::{State, Trigger};

fn run(hook: Hook, state: &State) -> Option<Step<'_>> {
    (!state.ty.is_unit).then_some(Step::Run(hook, state))
}

impl<'a> Rules<'a> {
    /// The current leaf, then the parents that the change leaves, from the inside out.
    pub(super) fn leave(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let exit = steps![
                self.stop_machines(state),
                self.exit_hooks(state),
                state.traits.cooldown.as_ref().map(|_| Step::StartCooldown(state)),
            ];
            steps![inner, when(self.leaves(state), exit)]
        })
    }

    /// The parents that the change enters, from the outside in, then the new leaf.
    pub(super) fn enter(&self) -> Steps<'a> {
        by_state(self.machine, Subject::Next, |state, inner: Steps| {
            let draw = || state.traits.lasts_at_random.then_some(Step::DrawDuration(state));
            let entry = steps![
                (self.storage.has_hosts && !state.is_leaf).then_some(Step::NoteEntered(state)),
                self.entry_hooks(state),
                draw(),
                self.start_machines(state)
            ];
            steps![either(self.enters(state), entry, when(self.restarts(state), draw())), inner]
        })
    }

    /// Every active parent, from the outside in, then the leaf.
    pub(super) fn update(&self) -> Steps<'a> {
        let updates = by_state(self.machine, Subject::Current, |state, inner: Steps| {
            let own = steps![
                when(
                    provided(!state.ty.is_unit, || Test::UpdateFinishes(state)),
                    self.mark_finished(Some(state))
                ),
                self.tick_machines(state),
            ];
            steps![when(self.reaches(state), own), inner]
        });
        steps![self.before_finishing(), updates, self.after_finishing()]
    }

    /// After hearing, a parent that has stayed active has had its update already.
    pub(super) fn reaches(&self, state: &State) -> Test<'a> {
        if self.storage.has_hosts && !state.is_leaf {
            Test::Reaches(state.depth + 1)
        } else {
            Test::Always(true)
        }
    }

    pub(super) fn leaves(&self, state: &'a State) -> Test<'a> {
        if state.is_leaf {
            Test::Always(true)
        } else {
            any([Test::Leaves(state), self.is_aimed_at(state)])
        }
    }

    pub(super) fn enters(&self, state: &'a State) -> Test<'a> {
        if state.is_leaf {
            Test::Always(true)
        } else {
            any([Test::Enters(state), self.is_aimed_at(state)])
        }
    }

    pub(super) fn entry_hooks(&self, state: &'a State) -> Steps<'a> {
        steps![run(Hook::OnEnter, state), self.declared_hooks(Trigger::Enter, state)]
    }

    pub(super) fn exit_hooks(&self, state: &'a State) -> Steps<'a> {
        steps![run(Hook::OnExit, state), self.declared_hooks(Trigger::Exit, state)]
    }

    /// The arms of `on enter` or `on exit` for one state.
    fn declared_hooks(&self, trigger: Trigger, state: &State) -> Option<Step<'a>> {
        let is_wanted =
            |handler: &Handler| discriminant(&handler.trigger) == discriminant(&trigger);
        let handler = self.handlers.iter().position(is_wanted)?;
        let mut arms = self.handlers[handler].arms.iter().map(|arm| arm.arm);
        let (is_matched, routine) = if state.is_leaf {
            (arms.any(|arm| arm.reach.contains(state.number)), Routine::Arms(handler))
        } else {
            (
                arms.any(|arm| arm.names_parent(state.index)),
                Routine::ParentHooks(handler, state.index),
            )
        };
        is_matched.then(|| Step::Do(self.call(routine)))
    }

    pub(super) fn call_leave(&self) -> Steps<'a> {
        self.call_if(
            Routine::Leave,
            Has::OnExit,
            self.storage.has_hosts
                || !self.storage.cooling.is_empty()
                || self.machine.on_exit.is_some(),
        )
    }

    pub(super) fn call_enter(&self) -> Steps<'a> {
        let draws = self.storage.marks.iter().any(|mark| matches!(mark, Mark::Duration(_)));
        self.call_if(
            Routine::Enter,
            Has::OnEnter,
            self.storage.has_hosts || draws || self.machine.on_enter.is_some(),
        )
    }

    pub(super) fn call_update(&self, is_late: bool) -> Steps<'a> {
        if is_late {
            return steps![Step::Do(Call { is_late, ..self.call(Routine::Update) })];
        }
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
