//! A recorder that is switched on: its place in the store, and what it has been asked to record.

use std::cell::RefCell;
use std::fmt::{self, Arguments, Debug, Formatter};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::{mem, thread};

use multistate::__tools::Note;
use multistate::{Id as _, Machine, Tunable};

use crate::Inspector;
use crate::format::story::{Call, Step, add};
use crate::settings::{Edit, Sheet, Tuning};
use crate::store::Id;
use crate::tape::{Tape, print};

/// The methods of a `Tunable` machine, for code that does not know that it is one.
pub(super) struct Tuner<M> {
    sheet: fn(&M) -> Sheet,
    apply: fn(&Edit, &mut M) -> Result<(), String>,
}

impl<M: Tunable> Tuner<M> {
    pub(super) fn new() -> Self {
        Self { sheet: Sheet::of, apply: Edit::apply }
    }
}

type PrintEvent<M> =
    for<'e> fn(&<M as Machine>::BorrowedEvent<'e>, &mut Formatter<'_>) -> fmt::Result;

pub(super) struct Link<M: Machine> {
    inspector: Inspector,
    id: Id,
    pub(super) tape: Tape,
    pub(super) values: Option<fn(&M) -> &dyn Debug>,
    pub(super) payloads: Option<PrintEvent<M>>,
    tuner: Option<Tuner<M>>,
}

impl<M: Machine> Link<M> {
    pub(super) fn new(inspector: Inspector, name: &str) -> Self {
        let id = inspector.store().add(name, M::GRAPH);
        Self { inspector, id, tape: Tape::default(), values: None, payloads: None, tuner: None }
    }

    /// Empty unless payloads are recorded. The name is then found in the call's notes.
    pub(super) fn describe(&self, event: &M::BorrowedEvent<'_>) -> String {
        let mut text = String::new();
        if let Some(payloads) = self.payloads {
            print(&mut text, format_args!("{}", fmt::from_fn(|f| payloads(event, f))));
        }
        text
    }

    pub(super) fn record<T>(
        &mut self,
        machine: &mut M,
        call: Call,
        subject: Arguments<'_>,
        drive: impl FnOnce(&mut M, &dyn Fn(Note)) -> T,
    ) -> T {
        self.tune(machine);
        let result = self.run(machine, call, subject, drive);
        self.end(machine);
        result.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }

    /// Makes a call and takes its notes. [`end`](Self::end) must follow.
    pub(super) fn run<T>(
        &mut self,
        machine: &mut M,
        call: Call,
        subject: Arguments<'_>,
        drive: impl FnOnce(&mut M, &dyn Fn(Note)) -> T,
    ) -> thread::Result<T> {
        let story = self.tape.begin(call, subject);
        let notes = RefCell::new(&mut story.notes);
        let listener = |note| add(&mut notes.borrow_mut(), note);
        // The call that panicked is the one that a failed test most needs.
        let result = panic::catch_unwind(AssertUnwindSafe(|| drive(machine, &listener)));
        if result.is_err() {
            story.notes.push(Step::Panicked);
        }
        result
    }

    pub(super) fn note(&mut self, machine: &M, call: Call, subject: Arguments<'_>) {
        self.tape.begin(call, subject);
        self.end(machine);
    }

    pub(super) fn end(&mut self, machine: &M) {
        let values = self.values.map(|values| values(machine));
        let line = self.tape.end(self.inspector.frame(), machine, values);
        self.inspector.store().append(self.id, &line, machine.current().name());
    }

    pub(super) fn offer_settings(&mut self, tuner: Tuner<M>) {
        self.tuner = Some(tuner);
        if let Some(character) = self.inspector.store().characters.get_mut(&self.id) {
            character.tuning.get_or_insert_default().is_wanted = true;
        }
    }

    fn with_tuning<T>(&self, act: impl FnOnce(&mut Tuning) -> T) -> Option<T> {
        self.inspector.store().characters.get_mut(&self.id)?.tuning.as_mut().map(act)
    }

    /// Applies the page's edits, and tells it the settings if it has asked.
    fn tune(&mut self, machine: &mut M) {
        let Some(Tuner { sheet, apply }) = self.tuner else { return };
        let asked = self
            .with_tuning(|it| (mem::take(&mut it.edits), mem::take(&mut it.is_wanted), it.taken));
        let Some((edits, is_wanted, taken)) = asked else { return };
        if edits.is_empty() && !is_wanted {
            return;
        }
        let mut error = None;
        for edit in &edits {
            match apply(edit, machine) {
                Ok(()) => {
                    let path = edit.path.join(".");
                    self.note(machine, Call::Setting, format_args!("{path} = {}", edit.value));
                }
                Err(problem) => error = Some(problem),
            }
        }
        let sheet = Arc::new(sheet(machine));
        self.with_tuning(|tuning| {
            (tuning.sheet, tuning.tried) = (Some(sheet), taken);
            if !edits.is_empty() {
                tuning.error = error;
            }
        });
    }
}

impl<M: Machine> Drop for Link<M> {
    fn drop(&mut self) {
        self.inspector.store().retire(self.id);
    }
}
