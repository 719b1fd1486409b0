//! The text of a [`Found`].

use std::fmt::{self, Debug, Display};

use multistate::Machine;

use crate::Found;
use crate::coverage::Goal;
use crate::gap::Gap;

impl<M: Machine> Display for Found<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match (self.broken(), self.stuck()) {
            (None, None) if !self.gaps.is_empty() => "not sure",
            (None, None) => "nothing broken or stuck",
            (Some(_), None) => "broken",
            (None, Some(_)) => "stuck",
            (Some(_), Some(_)) => "broken and stuck",
        };
        write!(f, "{}: {verdict}, in ", M::GRAPH.name())?;
        match self.walks {
            Some(walks) => write!(f, "{}.", counted(walks, "random walk"))?,
            None => write!(f, "a search of {}.", counted(self.situations(), "situation"))?,
        }
        self.gaps.iter().try_for_each(|gap| write!(f, "\n{gap}"))?;
        if self.gaps.contains(&Gap::Shared) {
            return Ok(());
        }

        for (heading, trace) in [("Broken", self.broken()), ("Stuck", self.stuck())] {
            if let Some(trace) = trace {
                write!(f, "\n\n{heading} after {}. {trace}", counted(trace.len(), "move"))?;
            }
        }
        for (heading, lists_leaves) in [("Never current", true), ("Never acted", false)] {
            let missed = self.missed.iter();
            let mut missed = missed
                .filter(|(goal, _)| matches!(goal, Goal::Leaf(..)) == lists_leaves)
                .peekable();
            if missed.peek().is_some() {
                write!(f, "\n\n{heading}:")?;
            }
            for (goal, name) in missed {
                let doubt = if self.unconfirmed.contains(goal) {
                    ", though some rare timing might do it"
                } else {
                    ""
                };
                write!(f, "\n  {name}{doubt}")?;
            }
        }
        Ok(())
    }
}

impl<M: Machine> Debug for Found<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
