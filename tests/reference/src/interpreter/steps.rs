//! The machine's public methods, in terms of the rules.

use super::{Interpreter, Place};
use crate::declaration::{Manner, StateId, Target};
use crate::record::{Outcome, Refusal, Reply, Status};
use crate::script::{Step, Subject};
use crate::world::World;

impl Subject for Interpreter<'_> {
    fn perform(&mut self, step: &Step, world: &mut World) -> Reply {
        match *step {
            Step::New => *self = Self::new(self.machine, world),
            Step::At(target) => *self = Self::at(self.machine, target),
            Step::ClearBuffer => self.kept = None,
            Step::BumpThroughView => self.bump_current_leaf(),
            Step::ReplaceWithClone => {}
            Step::Request(manner, target) => {
                return Reply::Outcome(self.request(manner, &self.route_to(target), None, world));
            }
            Step::CanSet(target) => return Reply::Preview(self.can_set(target, world)),
            Step::Explain(target) => return self.explain(target, world),
            Step::CanSetAny(ref targets) => {
                let leaf = targets.iter().find_map(|&target| self.can_set(target, world).ok());
                return Reply::FirstPreview(leaf);
            }
            Step::TrySetAny(ref targets) => return self.request_any(Manner::Set, targets, world),
            Step::TryResetAny(ref targets) => {
                return self.request_any(Manner::Reset, targets, world);
            }
            Step::Handle(input) => return Reply::Outcome(self.handle(input, world)),
            Step::Tick => return Reply::Tick(self.tick_by(1, world)),
            Step::TickBy(time) => return Reply::Tick(self.tick_by(time, world)),
        }
        Reply::Nothing
    }

    fn status(&self) -> Status {
        let Place { leaf, watcher } = self.current();
        Status {
            current: leaf,
            watching: watcher.map(Target::Multi),
            is_finished: self.finished,
            elapsed: self.machine.keeps_time().then_some(self.elapsed),
            is_buffering: self.machine.has_buffer().then_some(self.kept.is_some()),
            priority: self.priority(leaf),
            speed: if self.hooks(leaf).speed { self.runs[leaf.0] as f32 } else { 0.0 },
            viewed_runs: self.machine.view.then_some(self.runs[leaf.0]),
            runs: self.runs.clone(),
        }
    }
}

impl Interpreter<'_> {
    fn can_set(&self, target: Target, world: &World) -> Result<StateId, Refusal> {
        self.choose(Manner::Reset, &self.route_to(target), world).winner.map(|place| place.leaf)
    }

    fn explain(&self, target: Target, world: &World) -> Reply {
        let choice = self.choose(Manner::Reset, &self.route_to(target), world);
        Reply::Explanation {
            verdicts: choice.verdicts,
            result: choice.winner.map(|place| place.leaf),
            can_set: self.can_set(target, world),
        }
    }

    fn request_any(&mut self, manner: Manner, targets: &[Target], world: &mut World) -> Reply {
        let mut outcomes =
            targets.iter().map(|&target| self.request(manner, &self.route_to(target), None, world));
        Reply::FirstOutcome(outcomes.find(|outcome| !matches!(outcome, Outcome::Refused(_))))
    }

    fn bump_current_leaf(&mut self) {
        let leaf = self.current().leaf;
        if !self.machine.states[leaf.0].is_unit {
            self.runs[leaf.0] += 1;
        }
    }
}
