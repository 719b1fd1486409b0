//! A series of moves, and its story.

use std::fmt::{self, Display};
use std::iter::repeat_n;
use std::sync::OnceLock;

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
#[derive(Clone, Debug)]
pub struct Trace {
    start: String,
    lines: Vec<Line>,
    pub(crate) ending: String,
    /// Written out only if asked for, since a wait may be thousands of moves.
    moves: OnceLock<Vec<String>>,
}

/// Moves in a row that have the same name, and do the same.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    name: String,
    happenings: String,
    times: usize,
}

impl Trace {
    /// The number of moves, with one that panics.
    pub fn len(&self) -> usize {
        self.lines.iter().map(|line| line.times).sum()
    }

    /// Whether it is about the start itself.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The name of each move, as [`Explorer::replay`](crate::Explorer::replay) takes them.
    pub fn moves(&self) -> &[String] {
        self.moves.get_or_init(|| {
            self.lines.iter().flat_map(|line| repeat_n(line.name.clone(), line.times)).collect()
        })
    }

    pub(crate) fn starting_in(start: String) -> Self {
        Self { start, lines: Vec::new(), ending: String::new(), moves: OnceLock::new() }
    }

    pub(crate) fn push(&mut self, name: String, happenings: String) {
        match self.lines.last_mut() {
            Some(last) if last.name == name && last.happenings == happenings => last.times += 1,
            _ => self.lines.push(Line { name, happenings, times: 1 }),
        }
    }

    /// The list to give to `replay`.
    pub(crate) fn script(&self) -> String {
        let runs = self.lines.chunk_by(|one, other| one.name == other.name);
        let script =
            runs.map(|run| repeated(&run[0].name, run.iter().map(|line| line.times).sum()));
        format!("{:?}", Vec::from_iter(script))
    }

    pub(crate) fn bytes(&self) -> usize {
        let text: usize =
            self.lines.iter().map(|line| line.name.capacity() + line.happenings.capacity()).sum();
        text + self.lines.capacity() * size_of::<Line>()
    }
}

impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.lines, &self.ending) == (&other.start, &other.lines, &other.ending)
    }
}

impl Eq for Trace {}

impl<'t> IntoIterator for &'t Trace {
    type Item = &'t String;
    type IntoIter = std::slice::Iter<'t, String>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves().iter()
    }
}

impl Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "It starts in {}.", self.start)?;
        let mut number = 1;
        for Line { name, happenings, times } in &self.lines {
            let colon = if happenings.is_empty() { "" } else { ": " };
            writeln!(f, "{number:>3}. {}{colon}{happenings}", repeated(name, *times))?;
            number += times;
        }
        if !self.ending.is_empty() {
            writeln!(f, "{}", self.ending)?;
        }
        write!(f, "To see it again: .replay({})", self.script())
    }
}
