//! Starting, ticking and stopping the machines that a state runs.

use super::Interpreter;
use super::changing::ArmCode;
use super::dice::{Dice, inner_seed};
use super::routes::Route;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Context, InnerId, Manner, Mode, StateId, Target};
use crate::record::{Change, Refuser};
use crate::world::{World, nowhere};

impl Interpreter<'_> {
    pub(super) fn start(&mut self, world: &mut World) -> Change {
        self.prepare_to_start();
        self.force(Route::to(self.machine.initial_target()), world)
    }

    fn resume(&mut self, world: &mut World) {
        let (next_step, last_resort) = match self.memory().is_finished_step {
            true => (self.next_step(), self.route_to_default()),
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
                let goes_on = inner.is_started && !inner.done;
                saw_if(mode == Mode::Resume && inner.done, Rule::ResumeStartsAfreshAfterDone);
                saw_if(mode == Mode::Pause && inner.done, Rule::PauseStartsAfreshAfterDone);
                match mode {
                    Mode::Pause if goes_on => saw(Rule::PauseGoesOn),
                    Mode::Resume if goes_on => {
                        saw_if(inner.current().watcher.is_some(), Rule::ResumeKeepsTheWatch);
                        saw_if(inner.current().sequence.is_some(), Rule::ResumeKeepsTheSequence);
                        inner.resume(world);
                    }
                    _ => _ = inner.start(world),
                }
                inner.is_started = true;
            });
        }
    }

    pub(super) fn first_inner_to_refuse_stop(
        &self,
        host: StateId,
        next_priority: i32,
        world: &World,
    ) -> Option<Refuser> {
        self.machine.run_by(host).into_iter().rev().find_map(|id| {
            let (inner, declared) = (&self.inner[id.0], &self.machine.inner[id.0]);
            saw_if(declared.mode != Mode::Pause && inner.is_over(), Rule::FinishedInnerIsNotAsked);
            if declared.mode == Mode::Pause || inner.is_over() {
                return None;
            }
            let world = match declared.context {
                Context::Same => world,
                Context::Room => &world.rooms[0],
                Context::Data => &self.data.as_ref().expect("the host is current").world,
                Context::None => &nowhere(),
            };
            let refuser = inner.first_to_refuse_exit(inner.stop_for(next_priority), world);
            saw_if(refuser.is_some(), Rule::InnerRefusesToStop);
            refuser.map(|refuser| Refuser { inside: refuser.inside.or(Some(id)), ..refuser })
        })
    }

    pub(super) fn stop_inner_machines(
        &mut self,
        host: StateId,
        next_priority: i32,
        world: &mut World,
    ) {
        for id in self.machine.run_by(host).into_iter().rev() {
            let mode = self.machine.inner[id.0].mode;
            self.with_inner(id, world, |inner, world| {
                saw_if(!inner.is_started, Rule::HostIsLeftBeforeItWasEntered);
                inner.is_started = true;
                if mode != Mode::Pause {
                    inner.stop(next_priority, world);
                }
            });
        }
    }

    fn stop(&mut self, next_priority: i32, world: &mut World) {
        saw_if(self.done, Rule::DoneMachineIsStopped);
        self.leave(self.stop_for(next_priority), world);
        if self.data.take().is_some() {
            saw(Rule::StopDropsData);
            self.stand_at(self.machine.initial_target());
        }
    }

    fn stop_for(&self, next_priority: i32) -> Change {
        let leaf = self.current().leaf;
        Change { next_priority, is_stop: true, ..self.change_to(leaf, Target::Leaf(leaf)) }
    }

    /// Returns whether the state is a host, and all of its machines are done.
    pub(super) fn tick_inner_machines(&mut self, host: StateId, world: &mut World) -> bool {
        let (ids, step) = (self.machine.run_by(host), self.turn.step);
        for &id in &ids {
            self.with_inner(id, world, |inner, world| _ = inner.tick_by(step, world));
        }
        let done = ids.iter().filter(|id| self.inner[id.0].done).count();
        saw_if(0 < done && done < ids.len(), Rule::SomeMachinesAreDone);
        saw_if(1 < done && done == ids.len(), Rule::AllMachinesAreDone);
        0 < done && done == ids.len()
    }

    /// Counts down the cooldowns of each inner machine that this tick does not reach.
    pub(super) fn cool_idle_machines(&mut self) {
        let active = self.active_states();
        for (inner, declared) in self.inner.iter_mut().zip(&self.machine.inner) {
            let is_active = active.contains(&declared.host);
            if self.done || !is_active {
                saw_if(self.done && inner.is_cooling(), Rule::DoneMachineCoolsItsMachines);
                inner.cool_unticked(declared.mode, is_active, self.turn.step);
            }
        }
    }

    fn cool_unticked(&mut self, mode: Mode, host_is_active: bool, step: u32) {
        if mode == Mode::Pause && !host_is_active {
            return saw_if(self.is_cooling(), Rule::PauseFreezesCooldowns);
        }
        saw_if(self.is_cooling(), Rule::IdleMachineCoolsDown);
        self.count_cooldowns_down(step);
        let active = if host_is_active { self.active_states() } else { Vec::new() };
        for (inner, declared) in self.inner.iter_mut().zip(&self.machine.inner) {
            inner.cool_unticked(declared.mode, active.contains(&declared.host), step);
        }
    }

    pub(super) fn is_cooling(&self) -> bool {
        self.cooldowns.iter().any(|&time| time > 0)
    }

    pub(super) fn seed(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
        for (index, inner) in self.inner.iter_mut().enumerate() {
            inner.seed(inner_seed(seed, index));
        }
    }

    /// Gives `call` an inner machine and its context.
    pub(super) fn with_inner(
        &mut self,
        id: InnerId,
        world: &mut World,
        call: impl FnOnce(&mut Self, &mut World),
    ) {
        let (rule, world) = match self.machine.inner[id.0].context {
            Context::Same => (Rule::SameContext, world),
            Context::Room => (Rule::PlaceAsContext, &mut world.rooms[0]),
            Context::Data => {
                (Rule::DataAsContext, &mut self.data.as_mut().expect("the host is current").world)
            }
            Context::None => (Rule::NoContext, &mut nowhere()),
        };
        saw(rule);
        call(&mut self.inner[id.0], world);
    }
}
