//! Starting a machine: afresh, by `resume`, or not at all after a `pause`.

use super::Interpreter;
use super::changing::ArmCode;
use super::hosts::{Arrival, Hosted};
use super::routes::Route;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Manner, Mode, StateId};
use crate::record::Change;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn start(&mut self, world: &mut World) -> Change {
        self.forget();
        self.prepare_to_start();
        self.force(Route::to(self.machine.initial_target()), world)
    }

    /// Clears the history, and puts every machine inside back as `at` its initial target.
    fn forget(&mut self) {
        self.history.fill(None);
        for (inner, declared) in self.inner.iter_mut().zip(&self.machine.inner) {
            let would_go_on = declared.mode != Mode::Restart && inner.hosted.is_started;
            saw_if(would_go_on, Rule::FreshStartResetsAnInnerMachine);
            inner.forget();
            (inner.data, inner.result, inner.hosted) = Default::default();
            inner.kept.fill(None);
            inner.stand_at(inner.machine.initial_target());
        }
    }

    fn resume(&mut self, world: &mut World) {
        let (next_step, last_resort) = match self.memory().is_finished_step {
            // A start has no current leaf to enter again.
            true => (self.next_step(), self.route_to_default_by(Route::to)),
            false => (None, Route::back_to(self.current())),
        };
        saw_if(self.memory().is_finished_step, Rule::InnerResumesAfterAFinishedStep);
        self.prepare_to_start();
        let choice = next_step.and_then(|route| {
            self.find(route, &mut self.search(Manner::Cancel, route.target, world))
        });
        match choice {
            Some(choice) => self.enter(choice, ArmCode::default(), world),
            None => self.force(last_resort, world),
        };
    }

    fn prepare_to_start(&mut self) {
        saw_if(self.data.is_some(), Rule::StartDropsData);
        saw_if(self.is_buffering(), Rule::StartDropsKeptEvents);
        self.place = None;
        self.kept.fill(None);
        self.reset_time();
    }

    pub(super) fn start_inner_machines(&mut self, host: StateId, world: &mut World) {
        for id in self.machine.run_by(host) {
            let mode = self.machine.inner[id.0].mode;
            self.with_inner(id, world, |inner, world| {
                let goes_on = inner.hosted.is_started && !inner.done;
                saw_if(mode == Mode::Resume && inner.done, Rule::ResumeStartsAfreshAfterDone);
                saw_if(mode == Mode::Pause && inner.done, Rule::PauseStartsAfreshAfterDone);
                let arrival = match mode {
                    Mode::Pause if goes_on => {
                        saw(Rule::PauseGoesOn);
                        Arrival::Unpaused
                    }
                    Mode::Resume if goes_on => {
                        saw_if(inner.current().watcher.is_some(), Rule::ResumeKeepsTheWatch);
                        saw_if(inner.current().sequence.is_some(), Rule::ResumeKeepsTheSequence);
                        inner.resume(world);
                        Arrival::Started
                    }
                    _ => {
                        inner.start(world);
                        Arrival::Started
                    }
                };
                inner.hosted = Hosted { is_started: true, arrival, ..Hosted::default() };
            });
        }
    }
}
