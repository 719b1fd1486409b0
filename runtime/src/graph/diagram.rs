//! What a diagram shows. How it is spelt is up to a [`Notation`].

use core::fmt::{self, Display, Formatter, Write};

use super::{ArmAction, ArmInfo, Graph, StateInfo};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Node {
    State(&'static str),
    Start,
    /// Where the arms with the pattern `_` begin.
    AnyState,
    Finished,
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
    fn node(node: Node, shape: Shape, label: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result;
    fn parent(node: Node, label: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result;
    fn edge(ends: [Node; 2], line: Line, label: &dyn Display, f: &mut Formatter<'_>)
    -> fmt::Result;
}

/// An identifier in both notations. The prefix keeps a state called `end` from being a keyword.
impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::AnyState => f.write_str("any"),
            Self::Finished => f.write_str("finished"),
            Self::State(name) => {
                f.write_str("s_")?;
                name.chars().try_for_each(|character| match character {
                    'a'..='z' | 'A'..='Z' | '0'..='9' => f.write_char(character),
                    _ => write!(f, "_{:x}_", u32::from(character)),
                })
            }
        }
    }
}

pub(super) fn draw<N: Notation>(graph: &Graph, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(N::HEADER)?;
    states::<N>(graph, graph.states, None, f)?;
    for multi in graph.multis {
        let node = Node::State(multi.name);
        let kind = if multi.is_auto { "auto multi" } else { "multi" };
        N::node(
            node,
            Shape::Multi,
            &caption::<N>(graph, node, format_args!("{kind} {}", multi.name)),
            f,
        )?;
        for (number, member) in (1..).zip(multi.members) {
            N::edge([node, Node::State(member)], Line::Member, &number, f)?;
        }
    }

    N::node(Node::Start, Shape::Marker, &"start", f)?;
    N::edge([Node::Start, Node::State(graph.initial)], Line::Route, &"initial", f)?;
    N::node(Node::Finished, Shape::Marker, &"finished", f)?;
    N::edge([Node::Finished, Node::State(graph.default)], Line::Route, &"default", f)?;
    if graph.arms.iter().any(|arm| arm.pattern.is_empty()) {
        N::node(
            Node::AnyState,
            Shape::Marker,
            &caption::<N>(graph, Node::AnyState, "any state"),
            f,
        )?;
    }
    for (ends, arm) in routes(graph).filter(|([from, to], _)| from != to) {
        N::edge(ends, Line::Route, &text::<N>(fmt::from_fn(|f| arm_label(graph, arm, f))), f)?;
    }
    f.write_str(N::FOOTER)
}

/// Draws the leading states that are inside `parent`, and returns the rest.
fn states<N: Notation>(
    graph: &Graph,
    mut rest: &'static [StateInfo],
    parent: Option<&str>,
    f: &mut Formatter<'_>,
) -> Result<&'static [StateInfo], fmt::Error> {
    while let [state, others @ ..] = rest
        && state.parent == parent
    {
        let node = Node::State(state.name);
        let label = caption::<N>(graph, node, state.name);
        if state.is_leaf {
            N::node(node, Shape::Leaf, &label, f)?;
            rest = others;
        } else {
            N::parent(node, &label, f)?;
            rest = states::<N>(graph, others, Some(state.name), f)?;
            f.write_str(N::PARENT_END)?;
        }
    }
    Ok(rest)
}

/// Where each arm leads, once for each name in its pattern.
fn routes(graph: &Graph) -> impl Iterator<Item = ([Node; 2], &'static ArmInfo)> {
    graph.arms.iter().flat_map(|arm| {
        let any_state = arm.pattern.is_empty().then_some(Node::AnyState);
        let sources = arm.pattern.iter().map(|name| Node::State(name)).chain(any_state);
        sources.map(move |from| match (arm.target, arm.action) {
            (Some(target), _) => ([from, Node::State(target)], arm),
            (None, ArmAction::Finish) => ([from, Node::Finished], arm),
            (None, _) => ([from, from], arm),
        })
    })
}

/// A node's title, and under it the arms that lead back to it. As loops they would be hard to read,
/// and Mermaid draws only one loop for each node.
fn caption<N: Notation>(graph: &Graph, node: Node, title: impl Display) -> impl Display {
    fmt::from_fn(move |f| {
        text::<N>(&title).fmt(f)?;
        for (_, arm) in routes(graph).filter(|(ends, _)| *ends == [node, node]) {
            f.write_str(N::LINE_BREAK)?;
            text::<N>(fmt::from_fn(|f| arm_label(graph, arm, f))).fmt(f)?;
        }
        Ok(())
    })
}

fn arm_label(graph: &Graph, arm: &ArmInfo, f: &mut Formatter<'_>) -> fmt::Result {
    let resumes = graph.states.iter().any(|state| !state.is_leaf && Some(state.name) == arm.target);
    f.write_str(arm.trigger)?;
    if let Some(time) = arm.after {
        write!(f, " after({time})")?;
    }
    if let Some(condition) = arm.condition {
        write!(f, " if {condition}")?;
    }
    f.write_str(match arm.action {
        ArmAction::Set | ArmAction::Finish => "",
        ArmAction::Reset => " / reset",
        ArmAction::Cancel => " / cancel",
        ArmAction::Force => " / force",
        ArmAction::Block => " / stay",
        ArmAction::Wait => " / wait",
    })?;
    f.write_str(if resumes { " / resume" } else { "" })
}

/// A label that holds the user's words.
fn text<N: Notation>(words: impl Display) -> impl Display {
    struct Escaping<'a, 'b>(fn(char, &mut Formatter<'_>) -> fmt::Result, &'a mut Formatter<'b>);

    impl Write for Escaping<'_, '_> {
        fn write_str(&mut self, words: &str) -> fmt::Result {
            let mut on_one_line = words.chars().map(|c| if c.is_control() { ' ' } else { c });
            on_one_line.try_for_each(|character| self.0(character, self.1))
        }
    }

    fmt::from_fn(move |f| write!(Escaping(N::escape, f), "{words}"))
}
