//! Ticking the machines that a state runs, and counting the cooldowns of those that rest.

use super::Interpreter;
use super::dice::{Dice, inner_seed};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Context, InnerId, Mode, StateId};
use crate::world::{World, nowhere};

/// What a host knows of one of its machines.
#[derive(Default)]
pub(super) struct Hosted {
    /// Its host has been entered or left, and it has had no final stop since.
    pub(super) is_started: bool,
    /// What the latest entry of its host did to it.
    pub(super) arrival: Arrival,
    /// The leaves that it has entered, and that its host has yet to hear of.
    pub(super) news: Vec<StateId>,
    pub(super) is_heard_to_be_done: bool,
    /// For a host's first machine: all of them have been seen to be done.
    pub(super) has_ended_its_host: bool,
}

/// How a machine comes to a tick.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Arrival {
    Started,
    Unpaused,
    #[default]
    Running,
}

impl Interpreter<'_> {
    pub(super) fn tick_inner_machines(&mut self, host: StateId, world: &mut World) {
        for id in self.machine.run_by(host) {
            let (step, arrival) = (self.turn.inner_step, self.arrival_of(id));
            saw_if(step != self.turn.step, Rule::MachinesGetTheRealStep);
            self.drive_inner(id, world, |inner, world| inner.tick_by(step, arrival, world));
        }
    }

    /// For a machine whose host is active.
    fn arrival_of(&self, id: InnerId) -> Arrival {
        let is_host_new = self.turn.arrival == Arrival::Started
            || self.turn.entered.contains(&self.machine.inner[id.0].host);
        if is_host_new { self.inner[id.0].hosted.arrival } else { self.turn.arrival }
    }

    /// Counts down the cooldowns of each inner machine that has had no whole tick.
    pub(super) fn cool_idle_machines(&mut self) {
        let (active, step) = (self.active_states(), self.turn.step);
        for (index, declared) in self.machine.inner.iter().enumerate() {
            let is_active = active.contains(&declared.host);
            let is_just_started = is_active && self.arrival_of(InnerId(index)) == Arrival::Started;
            let inner = &mut self.inner[index];
            if self.done {
                saw_if(inner.is_cooling(), Rule::DoneMachineCoolsItsMachines);
                inner.cool_unticked(declared.mode, is_active, step);
            } else if is_just_started || !is_active {
                saw_if(is_just_started && inner.is_cooling(), Rule::HostCoolsAStartedMachine);
                inner.cool_unticked(declared.mode, false, step);
            }
        }
    }

    fn cool_unticked(&mut self, mode: Mode, host_is_active: bool, step: u32) {
        if mode == Mode::Pause && !host_is_active && self.hosted.is_started {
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

    /// A tick or a pass, whose changes are news.
    pub(super) fn drive_inner<T>(
        &mut self,
        id: InnerId,
        world: &mut World,
        call: impl FnOnce(&mut Self, &mut World) -> T,
    ) -> T {
        self.with_inner(id, world, |inner, world| {
            inner.visits.clear();
            let reply = call(inner, world);
            inner.hosted.news.append(&mut inner.visits);
            inner.hosted.news.sort_by_key(|leaf| leaf.0);
            inner.hosted.news.dedup();
            reply
        })
    }

    /// Gives `call` an inner machine and its context.
    pub(super) fn with_inner<T>(
        &mut self,
        id: InnerId,
        world: &mut World,
        call: impl FnOnce(&mut Self, &mut World) -> T,
    ) -> T {
        let (rule, world) = match self.machine.inner[id.0].context {
            Context::Same => (Rule::SameContext, world),
            Context::Room => (Rule::PlaceAsContext, &mut world.rooms[0]),
            Context::Data => {
                (Rule::DataAsContext, &mut self.data.as_mut().expect("the host is current").world)
            }
            Context::None => (Rule::NoContext, &mut nowhere()),
        };
        saw(rule);
        call(&mut self.inner[id.0], world)
    }
}
