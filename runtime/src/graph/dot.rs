use core::fmt::{self, Display, Formatter, Write};

use super::notation::{Line, Node, Notation, Shape};

pub(super) struct Dot;

impl Notation for Dot {
    const HEADER: &str = "digraph {\n    rankdir=LR\n";
    const FOOTER: &str = "}\n";
    const PARENT_END: &str = "    }\n";
    const LINE_BREAK: &str = "\\n";

    fn escape(character: char, f: &mut Formatter<'_>) -> fmt::Result {
        match character {
            '"' | '\\' => write!(f, "\\{character}"),
            '&' => f.write_str("&amp;"),
            _ => f.write_char(character),
        }
    }

    fn node(
        node: Node<'_>,
        shape: Shape,
        label: &dyn Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let shape = match shape {
            Shape::Leaf => "box, style=rounded",
            Shape::Multi => "hexagon",
            Shape::Marker => "ellipse, style=dotted",
        };
        writeln!(f, "    {node} [label=\"{label}\", shape={shape}]")
    }

    // An edge cannot end at a cluster, so the parent's name is a node inside it.
    fn parent(node: Node<'_>, label: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "    subgraph cluster_{node} {{")?;
        writeln!(f, "    {node} [label=\"{label}\", shape=folder]")
    }

    fn edge(
        [from, to]: [Node<'_>; 2],
        line: Line,
        label: &dyn Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let style = match line {
            Line::Route => "",
            Line::Member => ", style=dashed",
        };
        writeln!(f, "    {from} -> {to} [label=\"{label}\"{style}]")
    }
}
