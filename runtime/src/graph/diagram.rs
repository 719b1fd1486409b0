//! What a diagram shows. How it is spelt is up to a [`Notation`].

use core::fmt::{self, Display, Formatter};
use core::marker::PhantomData;

use super::notation::{Inside, Line, Node, Notation, Shape, Spot, text};
use super::printing::printed;
use super::{ArmAction, ArmInfo, Graph, MachineInfo, MultiInfo, MultiKind, Restart, StateInfo};

pub(super) fn draw<N: Notation>(graph: &Graph, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(N::HEADER)?;
    Drawing::<N> { graph, inside: None, notation: PhantomData }.machine(f)?;
    f.write_str(N::FOOTER)
}

/// One machine of a diagram.
struct Drawing<'a, N> {
    graph: &'a Graph,
    inside: Option<&'a Inside<'a>>,
    notation: PhantomData<N>,
}

impl<N: Notation> Drawing<'_, N> {
    const fn node(&self, spot: Spot) -> Node<'_> {
        Node { inside: self.inside, spot }
    }

    fn edge(
        &self,
        ends: [Spot; 2],
        line: Line,
        label: impl Display,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        N::edge(ends.map(|end| self.node(end)), line, &text::<N>(label), f)
    }

    fn marker(&self, spot: Spot, title: impl Display, f: &mut Formatter<'_>) -> fmt::Result {
        N::node(self.node(spot), Shape::Marker, &self.caption(spot, title), f)
    }

    fn machine(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let graph = self.graph;
        self.states(graph.states, None, f)?;
        graph.multis.iter().try_for_each(|multi| self.multi(multi, f))?;
        for state in graph.states {
            state.machines.iter().try_for_each(|inner| self.inner(state, inner, f))?;
        }

        self.marker(Spot::Start, start_title(graph), f)?;
        self.edge([Spot::Start, Spot::State(graph.initial)], Line::Route, "initial", f)?;
        self.marker(Spot::Finished, "finished", f)?;
        self.edge([Spot::Finished, Spot::State(graph.default)], Line::Route, "default", f)?;
        if graph.arms.iter().any(|arm| arm.pattern.is_empty()) {
            self.marker(Spot::AnyState, "any state", f)?;
        }
        if graph.arms.iter().any(|arm| arm.last_action() == ArmAction::Done) {
            let title = printed(|f| match graph.result {
                Some(result) => write!(f, "done({result})"),
                None => f.write_str("done"),
            });
            self.marker(Spot::Done, title, f)?;
        }
        for (ends, arm) in routes(graph).filter(|([from, to], _)| from != to) {
            self.edge(ends, Line::Route, arm_label(arm), f)?;
        }
        for state in graph.states {
            if let Some(default) = state.default {
                self.edge(
                    [Spot::State(state.name), Spot::State(default)],
                    Line::Member,
                    "default",
                    f,
                )?;
            }
            if let Some(time) = state.lasts {
                let ends = [Spot::State(state.name), Spot::Finished];
                self.edge(ends, Line::Route, format_args!("lasts({time})"), f)?;
            }
        }
        Ok(())
    }

    /// Draws the leading states that are inside `parent`, and returns the rest.
    fn states(
        &self,
        mut rest: &'static [StateInfo],
        parent: Option<&str>,
        f: &mut Formatter<'_>,
    ) -> Result<&'static [StateInfo], fmt::Error> {
        while let [state, others @ ..] = rest
            && state.parent == parent
        {
            let spot = Spot::State(state.name);
            let label = self.caption(spot, state_title(state));
            if state.is_leaf {
                N::node(self.node(spot), Shape::Leaf, &label, f)?;
                rest = others;
            } else {
                N::parent(self.node(spot), &label, f)?;
                rest = self.states(others, Some(state.name), f)?;
                f.write_str(N::PARENT_END)?;
            }
        }
        Ok(rest)
    }

    fn multi(&self, multi: &MultiInfo, f: &mut Formatter<'_>) -> fmt::Result {
        let spot = Spot::State(multi.name);
        N::node(self.node(spot), Shape::Multi, &self.caption(spot, multi_title(multi)), f)?;
        for (index, member) in multi.members.iter().enumerate() {
            let label = printed(|f| match (multi.kind, multi.figures.get(index)) {
                (MultiKind::Best, Some(score)) => write!(f, "score {score}"),
                (MultiKind::Random, Some(weight)) => write!(f, "weight {weight}"),
                (MultiKind::Sequence, _) => write!(f, "step {}", index + 1),
                _ => write!(f, "{}", index + 1),
            });
            self.edge([spot, Spot::State(member)], Line::Member, label, f)?;
        }
        Ok(())
    }

    /// A frame with the whole inner machine in it, and a line from its host.
    fn inner(&self, host: &StateInfo, inner: &MachineInfo, f: &mut Formatter<'_>) -> fmt::Result {
        let spot = Spot::Machine(inner.name);
        N::parent(
            self.node(spot),
            &text::<N>(format_args!("{}: {}", inner.name, inner.graph.name)),
            f,
        )?;
        let inside = Inside { outer: self.inside, machine: inner.name };
        Drawing::<N> { graph: &inner.graph, inside: Some(&inside), notation: PhantomData }
            .machine(f)?;
        f.write_str(N::PARENT_END)?;
        let label = match inner.restart {
            Restart::Afresh => "runs",
            Restart::Resume => "runs / resume",
            Restart::Pause => "runs / pause",
        };
        self.edge([Spot::State(host.name), spot], Line::Member, label, f)
    }

    /// A node's title, and under it the arms that lead back to it. As loops they would be hard to
    /// read, and Mermaid draws only one loop for each node.
    fn caption(&self, spot: Spot, title: impl Display) -> impl Display {
        printed(move |f| {
            text::<N>(&title).fmt(f)?;
            for (_, arm) in routes(self.graph).filter(|(ends, _)| *ends == [spot, spot]) {
                f.write_str(N::LINE_BREAK)?;
                text::<N>(arm_label(arm)).fmt(f)?;
            }
            Ok(())
        })
    }
}

/// Where each arm leads, once for each name in its pattern.
fn routes(graph: &Graph) -> impl Iterator<Item = ([Spot; 2], &'static ArmInfo)> {
    graph.arms.iter().flat_map(|arm| {
        let any_state = arm.pattern.is_empty().then_some(Spot::AnyState);
        let sources = arm.pattern.iter().map(|name| Spot::State(name)).chain(any_state);
        sources.map(move |from| match (arm.target, arm.last_action()) {
            (Some(target), _) => ([from, Spot::State(target)], arm),
            (None, ArmAction::Finish) => ([from, Spot::Finished], arm),
            (None, ArmAction::Done) => ([from, Spot::Done], arm),
            (None, _) => ([from, from], arm),
        })
    })
}

fn start_title(graph: &Graph) -> impl Display {
    printed(|f| {
        f.write_str("start")?;
        graph.time_scale.iter().try_for_each(|factor| write!(f, ", time_scale({factor})"))
    })
}

fn state_title(state: &StateInfo) -> impl Display {
    printed(|f| {
        f.write_str(state.name)?;
        state.data.iter().try_for_each(|data| write!(f, "({data})"))?;
        state.cooldown.iter().try_for_each(|time| write!(f, " cooldown({time})"))?;
        f.write_str(if state.is_final { " final" } else { "" })
    })
}

fn multi_title(multi: &MultiInfo) -> impl Display {
    printed(|f| {
        f.write_str(if multi.is_auto { "auto " } else { "" })?;
        f.write_str(match multi.kind {
            MultiKind::Ordered => "multi ",
            MultiKind::Best => "best multi ",
            MultiKind::Random => "random multi ",
            MultiKind::Sequence => "sequence ",
        })?;
        f.write_str(multi.name)?;
        multi.margin.iter().try_for_each(|margin| write!(f, " margin({margin})"))
    })
}

fn arm_label(arm: &ArmInfo) -> impl Display {
    printed(|f| {
        write!(f, "{}{}", arm.trigger, arm.conditions())?;
        if arm.action == ArmAction::Pass {
            write!(f, " / {}{}", arm.passing, if arm.otherwise.is_some() { " else" } else { "" })?;
        }
        f.write_str(match arm.last_action() {
            ArmAction::Set | ArmAction::Finish | ArmAction::Done | ArmAction::Pass => "",
            ArmAction::Reset => " / reset",
            ArmAction::Cancel => " / cancel",
            ArmAction::Force => " / force",
            ArmAction::Block => " / stay",
            ArmAction::Wait => " / wait",
        })?;
        f.write_str(if arm.resumes { " / resume" } else { "" })
    })
}
