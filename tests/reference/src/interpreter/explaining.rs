//! `can_set` and `explain`.

use super::Interpreter;
use super::choosing::{Key, Search};
use crate::declaration::{Manner, StateId, Target};
use crate::record::{Line, Refusal, Reply, Verdict};
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn can_set(&self, target: Target, world: &World) -> Result<StateId, Refusal> {
        self.preview(&mut self.search(Manner::Reset, target, world))
    }

    pub(super) fn explain(&self, target: Target, world: &World) -> Reply {
        let mut search = self.search(Manner::Reset, target, world);
        let result = self.preview(&mut search);
        let candidates = self.machine.candidates(target).into_iter();
        let lines = candidates.map(|candidate| self.line(candidate.key(), &search)).collect();
        Reply::Explanation {
            lines,
            figures: search.figures.iter().map(|&(weighed, _)| weighed).collect(),
            result,
            can_set: self.can_set(target, world),
        }
    }

    fn preview(&self, search: &mut Search<'_>) -> Result<StateId, Refusal> {
        match self.refusal_for_want_of_data(search.target) {
            Some(refusal) => Err(refusal),
            None => {
                self.choose(self.route_to(search.target), search).map(|choice| choice.place.leaf)
            }
        }
    }

    fn line(&self, key: Key, search: &Search<'_>) -> Line {
        let reached = search.verdicts.iter().find(|&&(other, _)| other == key);
        let mut tried = search.verdicts.iter().filter(|(_, verdict)| *verdict != Verdict::NoScore);
        // An outer multi's figures are read before an inner one's.
        let innermost = search.figures.iter().rfind(|(_, keys)| keys.contains(&key));
        Line {
            leaf: key.0,
            verdict: reached.map_or(Verdict::NotAsked, |&(_, verdict)| verdict),
            order: tried.position(|&(other, _)| other == key),
            figure: innermost.map(|(weighed, _)| weighed.figure),
        }
    }
}
