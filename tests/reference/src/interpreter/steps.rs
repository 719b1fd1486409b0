//! The machine's public methods, in terms of the rules.

use super::changing::ArmCode;
use super::hosts::Arrival;
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Manner, StateId, Target};
use crate::log;
use crate::record::{Cause, Outcome, Refusal, Reply, Status};
use crate::script::{Step, Subject};
use crate::world::{World, catch_trip};

impl Subject for Interpreter<'_> {
    fn perform(&mut self, step: &Step, world: &mut World) -> Reply {
        match *step {
            Step::New => {
                log::replace_quietly(self, Self::validated(self.machine));
                self.start(world);
            }
            Step::At(target) => log::replace_quietly(self, Self::at(self.machine, target)),
            Step::Start => return Reply::Started(self.start(world)),
            Step::Stop => self.stop(self.priority(self.current().leaf), true, world),
            Step::TakeResult(inner) => {
                let machine = if let Some(id) = inner { &mut self.inner[id.0] } else { self };
                saw_if(machine.result.is_some(), Rule::CodeTakesAResult);
                return Reply::Taken(machine.result.take().map(|prize| prize.amount()));
            }
            Step::Seed(seed) => self.seed(seed),
            Step::ClearBuffer => self.kept.fill(None),
            Step::BumpThroughView => self.bump_current_leaf(),
            Step::SetCooldown(state, time) => self.cooldowns[state.0] = time,
            Step::BumpData(leaf) => {
                let is_current = leaf == self.current().leaf;
                if let Some(parcel) = self.data.as_mut().filter(|_| is_current) {
                    parcel.amount += 1;
                }
            }
            Step::ReplaceWithClone => {}
            Step::SaveAndLoad => self.note_what_is_saved(),
            Step::Request(manner, target) => {
                return Reply::Outcome(self.request_from_code(manner, target, world));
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
            Step::Handle(input) => {
                return catch_trip(|| Reply::Outcome(self.handle(input, false, world).outcome));
            }
            Step::Tick => return Reply::Tick(self.tick_by(1, Arrival::Running, world)),
            Step::TickBy(time) => return Reply::Tick(self.tick_by(time, Arrival::Running, world)),
        }
        Reply::Nothing
    }

    fn status(&self) -> Status {
        let Place { leaf, watcher, sequence, .. } = self.current();
        let data_of = |owner| self.data.as_ref().filter(|_| owner == leaf).map(|data| data.amount);
        let cooling = self.machine.cooling_states().into_iter();
        Status {
            current: leaf,
            watching: watcher.map(Target::Multi),
            following: sequence.map(Target::Multi),
            is_finished: self.finished,
            is_done: self.done,
            elapsed: self.machine.keeps_time().then_some(self.timing().elapsed),
            is_buffering: self.machine.has_buffer().then_some(self.is_buffering()),
            priority: self.priority(leaf),
            speed: if self.hooks(leaf).speed { self.runs[leaf.0] as f32 } else { 0.0 },
            viewed_runs: self.machine.view.then_some(self.runs[leaf.0]),
            runs: self.runs.clone(),
            cooldowns: cooling.map(|state| self.cooldowns[state.0]).collect(),
            data: self.machine.data_leaves().into_iter().map(data_of).collect(),
            inner: self.inner.iter().map(Self::status).collect(),
        }
    }
}

impl Interpreter<'_> {
    pub(super) fn refusal_for_want_of_data(&self, target: Target) -> Option<Refusal> {
        self.machine.needs_data(target).then(|| {
            saw(Rule::NeedsData);
            Refusal { current: self.current().leaf, target, cause: Cause::NeedsData }
        })
    }

    fn request_from_code(&mut self, manner: Manner, target: Target, world: &mut World) -> Outcome {
        if let Some(refusal) = self.refusal_for_want_of_data(target) {
            return Outcome::Refused(refusal);
        }
        let was_done = self.done;
        let outcome = self.request(manner, self.route_to(target), ArmCode::default(), world);
        saw_if(was_done && !self.done, Rule::RequestEndsDone);
        outcome
    }

    fn request_any(&mut self, manner: Manner, targets: &[Target], world: &mut World) -> Reply {
        let mut outcomes =
            targets.iter().map(|&target| self.request_from_code(manner, target, world));
        Reply::FirstOutcome(outcomes.find(|outcome| !matches!(outcome, Outcome::Refused(_))))
    }

    fn bump_current_leaf(&mut self) {
        let leaf = self.current().leaf;
        if !self.machine.states[leaf.0].is_unit {
            self.runs[leaf.0] += 1;
        }
    }

    /// Saving and loading changes nothing, but proves nothing either unless there is something to lose.
    fn note_what_is_saved(&self) {
        let leaf = self.current().leaf;
        let has_own_clock = |parent: &StateId| {
            self.machine.states[parent.0].lasts.is_some()
                && self.clocks[parent.0].time != self.clocks[leaf.0].time
        };
        saw_if(self.current().sequence.is_some(), Rule::SavesASequence);
        saw_if(self.active_states().iter().any(has_own_clock), Rule::SavesAParentsClock);
        saw_if(self.is_cooling(), Rule::SavesACooldown);
        saw_if(self.kept.iter().flatten().count() > 1, Rule::SavesSeveralKeptEvents);
        saw_if(self.dice != Default::default(), Rule::SavesDice);
        saw_if(self.clocks[leaf.0].drawn.is_some(), Rule::SavesADrawnDuration);
        saw_if(self.remainder > 0, Rule::SavesARemainder);
        saw_if(self.finished_parent.is_some(), Rule::SavesAFinishedParent);
        saw_if(self.current().step > 0, Rule::SavesALaterStep);
        saw_if(self.done, Rule::SavesDone);
        saw_if(self.data.is_some(), Rule::SavesData);
        saw_if(self.result.is_some(), Rule::SavesAResult);
        saw_if(self.has_waiting_news(), Rule::SavesWaitingNews);
        saw_if(self.hosted.is_started, Rule::SavesAnInnerMachine);
        self.inner.iter().for_each(Self::note_what_is_saved);
    }
}
