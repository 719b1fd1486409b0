//! The text of a [`Found`].

use std::fmt::{self, Debug, Display};

use multistate::Machine;

use crate::Found;
use crate::coverage::Goal;
use crate::search::Gap;

impl<M: Machine> Display for Found<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match (self.broken(), self.stuck()) {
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
        self.gaps.iter().try_for_each(|&gap| write!(f, "\n{}", advice(gap)))?;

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
            missed.try_for_each(|(_, name)| write!(f, "\n  {name}"))?;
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

fn advice(gap: Gap) -> &'static str {
    match gap {
        Gap::Limit => {
            "The search was cut at its limit. Raise `limit`, leave what only grows out of a `key`, \
             or use `walk`."
        }
        Gap::Memory => {
            "The search was cut for want of memory. Raise `memory_limit`, leave what only grows out of a \
             `key`, or use `walk`."
        }
        Gap::Horizon => {
            "The search was cut where `every` or a `Timing` reads a clock that runs on. Set \
             `horizon` to the time after which nothing new happens."
        }
        Gap::RareDraw => {
            "The search was cut at a member of a random multi that is too rare to come up. Raise its \
             weight for this test."
        }
    }
}
