use core::fmt::{self, Display, Formatter, Write};

use super::notation::{Line, Node, Notation, Shape};

pub(super) struct Mermaid;

impl Notation for Mermaid {
    const HEADER: &str = "flowchart LR\n";
    const FOOTER: &str = "";
    const PARENT_END: &str = "    end\n";
    const LINE_BREAK: &str = "<br>";

    // Labels are read as Markdown and HTML, so only what is known to be harmless goes as it is.
    fn escape(character: char, f: &mut Formatter<'_>) -> fmt::Result {
        if character.is_alphanumeric() || " .,()/".contains(character) {
            f.write_char(character)
        } else {
            write!(f, "#{};", u32::from(character))
        }
    }

    fn node(
        node: Node<'_>,
        shape: Shape,
        label: &dyn Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let (open, close) = match shape {
            Shape::Leaf => ("(", ")"),
            Shape::Multi => ("{{", "}}"),
            Shape::Marker => ("((", "))"),
        };
        writeln!(f, "    {node}{open}\"{label}\"{close}")
    }

    fn parent(node: Node<'_>, label: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "    subgraph {node}[\"{label}\"]")
    }

    fn edge(
        [from, to]: [Node<'_>; 2],
        line: Line,
        label: &dyn Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let arrow = match line {
            Line::Route => "-->",
            Line::Member => "-.->",
        };
        writeln!(f, "    {from} {arrow}|\"{label}\"| {to}")
    }
}
