//! What Mermaid and Graphviz have in common: nodes, their identifiers, and labels that stay text.

use core::fmt::{self, Display, Formatter, Write};

use super::printing::printed;

/// The inner machine that is being drawn, and those around it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Inside<'a> {
    pub(super) outer: Option<&'a Inside<'a>>,
    pub(super) machine: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Node<'a> {
    pub(super) inside: Option<&'a Inside<'a>>,
    pub(super) spot: Spot,
}

/// A node within one machine.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    State(&'static str),
    /// The frame around an inner machine.
    Machine(&'static str),
    Start,
    /// Where the arms with the pattern `_` begin.
    AnyState,
    Finished,
    Done,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Leaf,
    Multi,
    /// A node that is not a state.
    Marker,
}

#[derive(Clone, Copy)]
pub(super) enum Line {
    Route,
    Member,
}

pub(super) trait Notation {
    const HEADER: &str;
    const FOOTER: &str;
    const PARENT_END: &str;
    const LINE_BREAK: &str;

    /// Writes one character of a label so that it stays text.
    fn escape(character: char, f: &mut Formatter<'_>) -> fmt::Result;
    fn node(
        node: Node<'_>,
        shape: Shape,
        label: &dyn Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result;
    fn parent(node: Node<'_>, label: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result;
    fn edge(
        ends: [Node<'_>; 2],
        line: Line,
        label: &dyn Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result;
}

/// An identifier in both notations. The prefix keeps a state called `end` from being a keyword.
impl Display for Node<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(&Inside { outer, machine }) = self.inside {
            write!(f, "{}__", Node { inside: outer, spot: Spot::Machine(machine) })?;
        }
        let (prefix, name) = match self.spot {
            Spot::State(name) => ("s_", name),
            Spot::Machine(name) => ("m_", name),
            Spot::Start => ("start", ""),
            Spot::AnyState => ("any", ""),
            Spot::Finished => ("finished", ""),
            Spot::Done => ("done", ""),
        };
        f.write_str(prefix)?;
        name.chars().try_for_each(|character| match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' => f.write_char(character),
            _ => write!(f, "_{:x}_", u32::from(character)),
        })
    }
}

/// A label that holds the user's words.
pub(super) fn text<N: Notation>(words: impl Display) -> impl Display {
    struct Escaping<'a, 'b>(fn(char, &mut Formatter<'_>) -> fmt::Result, &'a mut Formatter<'b>);

    impl Write for Escaping<'_, '_> {
        fn write_str(&mut self, words: &str) -> fmt::Result {
            let mut on_one_line = words.chars().map(|c| if c.is_control() { ' ' } else { c });
            on_one_line.try_for_each(|character| self.0(character, self.1))
        }
    }

    printed(move |f| write!(Escaping(N::escape, f), "{words}"))
}
