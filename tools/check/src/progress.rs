//! Signs of life from a long search.

use std::fmt::{self, Display};
use std::io::{Write, stderr};
use std::time::{Duration, Instant};

/// How far a search has come, for [`Explorer::on_progress`](crate::Explorer::on_progress).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves that have been made.
    pub moves: u64,
    /// The situations that are known. It falls when the search begins again, at another grain.
    pub situations: usize,
    /// How many moves from the start it is looking.
    pub depth: usize,
}

impl Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, situations, depth } = self;
        write!(f, "{situations} situations, {moves} moves made, {depth} deep")
    }
}

const REPORT_EVERY: u64 = 10_000;

pub(crate) struct Meter<'a> {
    machine: &'static str,
    listener: Option<&'a dyn Fn(Progress)>,
    moves: u64,
    last_line: Instant,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(machine: &'static str, listener: Option<&'a dyn Fn(Progress)>) -> Self {
        Self { machine, listener, moves: 0, last_line: Instant::now() }
    }

    pub(crate) fn count_moves(&mut self, moves: u64, situations: usize, depth: usize) {
        let reports_before = self.moves / REPORT_EVERY;
        self.moves += moves;
        if self.moves / REPORT_EVERY == reports_before {
            return;
        }
        let progress = Progress { moves: self.moves, situations, depth };
        if let Some(listener) = self.listener {
            listener(progress);
        } else if self.last_line.elapsed() >= Duration::from_secs(2) {
            self.last_line = Instant::now();
            // A test harness would hold `eprintln!` back until the test has ended.
            _ = writeln!(stderr(), "checking {}: {progress}", self.machine);
        }
    }
}
