//! A context that records every call, and lets a test decide what each one answers.

use std::cell::RefCell;

use multistate::{Change, Machine};

/// Calls are known by name: `Run.can_enter`, `Stand.can_exit(Run)`, `block`. Every guard and
/// condition says yes until it is denied.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct World {
    // Guards get `&World`, and must be recorded too.
    log: RefCell<Vec<Call>>,
    denied: Vec<&'static str>,
    /// The state whose `update` returns `Flow::Finish`.
    pub(crate) finishing: Option<&'static str>,
    /// The call that panics.
    pub(crate) panicking: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
struct Call {
    name: String,
    change: Option<String>,
}

impl World {
    pub(crate) fn denying(calls: &[&'static str]) -> Self {
        Self { denied: calls.to_vec(), ..Self::default() }
    }

    /// From now on, exactly the calls that start with one of these say no.
    pub(crate) fn deny(&mut self, calls: &[&'static str]) {
        self.denied = calls.to_vec();
    }

    /// Records a call.
    pub(crate) fn note(&self, name: &str) {
        self.record(name, None);
    }

    /// Records a call and the change that it saw.
    pub(crate) fn note_change(&self, name: &str, change: Change<impl Machine>) {
        let previous = change.previous().map_or("nothing".to_owned(), |leaf| leaf.to_string());
        let (next, target, priority) = (change.next(), change.target(), change.next_priority());
        self.record(name, Some(format!("{previous} to {next} for {target}, priority {priority}")));
    }

    /// Records that an expression was read, and gives its value, or else 0 if it is denied.
    pub(crate) fn read<T: Default>(&self, name: &str, value: T) -> T {
        if self.ask(name) { value } else { T::default() }
    }

    /// Records a condition, and answers it.
    pub(crate) fn ask(&self, name: &str) -> bool {
        self.note(name);
        self.allows(name)
    }

    /// Records a guard and the change that it saw, and answers it.
    pub(crate) fn ask_about(&self, name: &str, change: Change<impl Machine>) -> bool {
        self.note_change(name, change);
        self.allows(name)
    }

    /// Empties the log, and returns the names in it.
    pub(crate) fn calls(&self) -> String {
        self.log.take().into_iter().map(|call| call.name).collect::<Vec<_>>().join(" ")
    }

    /// Empties the log, and returns what each call that takes a change saw.
    pub(crate) fn changes(&self) -> Vec<String> {
        let describe = |call: Call| Some(format!("{}: {}", call.name, call.change?));
        self.log.take().into_iter().filter_map(describe).collect()
    }

    /// Empties the log of the calls that only set the scene.
    pub(crate) fn forget(&self) {
        self.log.take();
    }

    fn allows(&self, name: &str) -> bool {
        !self.denied.iter().any(|denied| name.starts_with(denied))
    }

    fn record(&self, name: &str, change: Option<String>) {
        assert_ne!(self.panicking, Some(name), "this panic is part of the test");
        self.log.borrow_mut().push(Call { name: name.to_owned(), change });
    }
}
