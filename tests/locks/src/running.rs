//! Runs a test on every tree, on all cores, and gathers its failures.

use std::sync::Mutex;
use std::thread;

use crate::case::Case;
use crate::subject::Subject;
use crate::trees::SUBJECTS;

pub(crate) fn each_tree(test: impl Fn(&dyn Subject) + Sync) {
    let waiting = Mutex::new(SUBJECTS.iter());
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(next).for_each(|subject| test(*subject)));
        }
    });
}

/// A run goes on after a failure, since one fault of the checker should not hide another.
#[derive(Default)]
pub(crate) struct Failures(Mutex<Vec<Failure>>);

struct Failure {
    seed: u64,
    summary: String,
    details: String,
}

impl Failures {
    pub(crate) fn add(&self, case: &Case, report: &str, summary: String) {
        let (seed, details) = (case.blueprint.seed, format!("{case}\n{report}"));
        self.0.lock().unwrap().push(Failure { seed, summary, details });
    }

    /// Prints the first in full, and then a line for each.
    pub(crate) fn assert_none(self) {
        let mut failures = self.0.into_inner().unwrap();
        failures.sort_by_key(|failure| failure.seed);
        let lines: Vec<_> = failures
            .iter()
            .map(|failure| format!("seed {}, {}", failure.seed, failure.summary))
            .collect();
        if let Some(first) = failures.first() {
            panic!("{}\nThat is the first of these:\n{}", first.details, lines.join("\n"));
        }
    }
}
