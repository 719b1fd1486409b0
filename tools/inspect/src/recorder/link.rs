//! A recorder that is switched on: its place in the store, and what it has been asked to record.

use std::cell::RefCell;
use std::fmt::{self, Arguments, Debug, Formatter};
use std::panic::{self, AssertUnwindSafe};
use std::{any, thread};

use multistate::__tools::Note;
use multistate::{Id as _, Machine};

use crate::format::printing::print;
use crate::format::story::Call;
use crate::store::Id;
use crate::tape::Tape;
#[cfg(feature = "server")]
use crate::tuning::tuner::Tuner;
use crate::{Inspector, crash};

type PrintEvent<M> =
    for<'e> fn(&<M as Machine>::BorrowedEvent<'e>, &mut Formatter<'_>) -> fmt::Result;

pub(super) struct Link<M: Machine> {
    inspector: Inspector,
    id: Id,
    pub(super) tape: Tape,
    pub(super) values: Option<fn(&M) -> &dyn Debug>,
    pub(super) payloads: Option<PrintEvent<M>>,
    #[cfg(feature = "server")]
    tuner: Option<Tuner<M>>,
}

impl<M: Machine> Link<M> {
    pub(super) fn new(inspector: Inspector, name: &str) -> Self {
        let id = inspector.store().add(name, any::type_name::<M>(), M::GRAPH);
        Self {
            inspector,
            id,
            tape: Tape::default(),
            values: None,
            payloads: None,
            #[cfg(feature = "server")]
            tuner: None,
        }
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
        #[cfg(feature = "server")]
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
        let scribe = RefCell::new(self.tape.begin(machine, call, subject));
        let listener = |note| scribe.borrow_mut().hear(note);
        // The call that panicked is the one that a failed test most needs.
        let result = panic::catch_unwind(AssertUnwindSafe(|| drive(machine, &listener)));
        self.tape.conclude(result.as_ref().err().map(|payload| crash::message(&**payload)));
        result
    }

    pub(super) fn note(&mut self, machine: &M, call: Call, subject: Arguments<'_>) {
        self.tape.begin(machine, call, subject);
        self.end(machine);
    }

    pub(super) fn end(&mut self, machine: &M) {
        let values = self.values.map(|values| values(machine));
        let line = self.tape.end(self.inspector.frame(), machine, values);
        self.inspector.store().append(self.id, &line, machine.current().name());
    }

    #[cfg(feature = "server")]
    pub(super) fn offer_settings(&mut self)
    where
        M: multistate::Tunable,
    {
        self.tuner.get_or_insert_with(|| Tuner::new(&self.inspector, self.id));
    }

    #[cfg(feature = "server")]
    fn tune(&mut self, machine: &mut M) {
        let Some(mut tuner) = self.tuner.take() else { return };
        tuner.tune(machine, &mut |it, edit| self.note(it, Call::Setting, format_args!("{edit}")));
        self.tuner = Some(tuner);
    }
}

impl<M: Machine> Drop for Link<M> {
    fn drop(&mut self) {
        self.inspector.store().retire(self.id);
    }
}
