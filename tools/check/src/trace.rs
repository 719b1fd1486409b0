//! A series of moves, and its story.

use std::fmt::{self, Display};

use crate::moves::repeated;

/// Moves from the start. Its `Display` is their story, whose words may change between releases.
///
/// ```
#[doc = include_str!("door.md")]
/// let found = explore(door, room).events([DoorEvent::Push]).run();
/// let trace = found.way_to(DoorStateId::Open).unwrap();
/// assert_eq!(trace.moves(), ["Push"]);
/// assert!(trace.to_string().contains("1. Push: `Shut => Open`; Shut -> Open"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    start: String,
    moves: Vec<String>,
    /// What each move did.
    happenings: Vec<String>,
    pub(crate) ending: String,
}

impl Trace {
    /// The number of moves, with one that panics.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether it is about the start itself.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The name of each move, as [`Explorer::replay`](crate::Explorer::replay) takes them.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    pub(crate) fn starting_in(start: String) -> Self {
        Self { start, moves: Vec::new(), happenings: Vec::new(), ending: String::new() }
    }

    pub(crate) fn push(&mut self, name: String, happenings: String) {
        self.moves.push(name);
        self.happenings.push(happenings);
    }
}

impl<'t> IntoIterator for &'t Trace {
    type Item = &'t String;
    type IntoIter = std::slice::Iter<'t, String>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.iter()
    }
}

impl Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "It starts in {}.", self.start)?;
        let (lines, mut number): (Vec<_>, _) =
            (self.into_iter().zip(&self.happenings).collect(), 1);
        for run in lines.chunk_by(PartialEq::eq) {
            let (name, happenings) = run[0];
            let colon = if happenings.is_empty() { "" } else { ": " };
            writeln!(f, "{number:>3}. {}{colon}{happenings}", repeated(name, run.len()))?;
            number += run.len();
        }
        if !self.ending.is_empty() {
            writeln!(f, "{}", self.ending)?;
        }
        let runs = self.moves.chunk_by(PartialEq::eq);
        let script: Vec<_> = runs.map(|run| repeated(&run[0], run.len())).collect();
        write!(f, "To see it again: .replay({script:?})")
    }
}
