//! The steps of a tick.

use super::arms::Scope;
use super::changing::ArmCode;
use super::choosing::{Found, Search, Way};
use super::durations::Lasted;
use super::hosts::Arrival;
use super::routes::Route;
use super::timers::Moment;
use super::{Interpreter, Turn};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Manner, StateId, Target};
use crate::record::Change;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn tick_by(
        &mut self,
        step: u32,
        arrival: Arrival,
        world: &mut World,
    ) -> Option<Change> {
        if self.is_frozen(world) {
            saw(Rule::TickWhileFrozen);
            return None;
        }
        let inner_step = self.scale(step, world);
        // In plain time the step has passed already, and before the machine arrived.
        let is_charged = self.is_timed_by_updates() || arrival == Arrival::Running;
        let step = if is_charged { inner_step } else { 0 };
        self.note_arrival(arrival, inner_step);
        self.turn = Turn { step, inner_step, arrival, ..Turn::default() };
        match arrival {
            Arrival::Started => self.first_tick(world),
            Arrival::Unpaused | Arrival::Running => self.whole_tick(world),
        }
        std::mem::take(&mut self.turn).change
    }

    /// The start stands for the change that a tick would make.
    fn first_tick(&mut self, world: &mut World) {
        self.update_active_states(world);
        self.age_kept_events();
        if self.is_timed_by_updates() {
            self.advance_clocks();
        }
    }

    fn whole_tick(&mut self, world: &mut World) {
        if !self.is_timed_by_updates() {
            self.advance_time();
        }
        saw_if(self.done, Rule::TickWhileDone);
        if !self.done {
            self.make_changes(world);
        }
        self.update_active_states(world);
        self.cool_idle_machines();

        (self.turn.entered, self.turn.restarted, self.turn.carry) = Default::default();
        self.hear(world);
        self.update_states_entered_by_hearing(world);

        self.age_kept_events();
        if self.is_timed_by_updates() {
            self.advance_time();
        }
    }

    fn note_arrival(&self, arrival: Arrival, step: u32) {
        let rule = match (arrival, self.is_timed_by_updates()) {
            (Arrival::Running, _) => return,
            (Arrival::Started, true) => Rule::StartedByUpdates,
            (Arrival::Started, false) => Rule::StartedInPlainTime,
            (Arrival::Unpaused, true) => Rule::UnpausedByUpdates,
            (Arrival::Unpaused, false) => Rule::UnpausedInPlainTime,
        };
        saw_if(step > 0 && self.machine.keeps_time(), rule);
    }

    /// The rest of step 1, and steps 2 to 5.
    fn make_changes(&mut self, world: &mut World) {
        let lasted = self.what_has_lasted(world);
        let just_lasted = lasted.iter().filter(|lasted| lasted.is_just_now);
        let overshoot = just_lasted.map(|lasted| lasted.over).max().unwrap_or(0);
        let has_run_timed_blocks = self.finish_what_has_lasted(&lasted, world);
        if !self.is_timed_by_updates() {
            self.expire_kept_events(overshoot);
        }

        self.run_tick_arms(!self.is_timed_by_updates() && !has_run_timed_blocks, world);
        self.retry_kept_events(world);
        if !self.done && self.turn.change.is_none() {
            match self.finished {
                true => self.give_way(world),
                false => self.watch(world),
            }
            if self.turn.change.is_some() {
                self.retry_kept_events(world);
            }
        }
        if !self.done {
            self.carry(overshoot, world);
        }
    }

    /// Returns whether the timed blocks of step 2 have run, to come before those of `on finish`.
    fn finish_what_has_lasted(&mut self, lasted: &[Lasted], world: &mut World) -> bool {
        let Some(outermost) = lasted.first() else { return false };
        let is_hurried = !self.is_timed_by_updates() && self.has_early_blocks();
        if self.is_timed_by_updates() {
            self.run_timed_blocks(Moment::End(lasted), world);
        } else if is_hurried {
            saw_if(
                self.machine.on_tick.iter().any(|arm| arm.is_timed_block()),
                Rule::TimedBlocksBeforeEarlyBlocks,
            );
            self.run_timed_blocks(Moment::AfterTheAdvance, world);
        }
        self.finish(outermost.state, world);
        is_hurried
    }

    fn run_tick_arms(&mut self, with_timed_blocks: bool, world: &mut World) {
        self.mark_clocks_seen();
        let scope = Scope { is_tick: true, ..Scope::default() };
        let mut have_stopped = false;
        for arm in &self.machine.on_tick {
            if arm.is_timed_block() {
                if with_timed_blocks {
                    self.run_timed_block(arm, Moment::AfterTheAdvance, world);
                }
            } else if !have_stopped && let Some(scope) = self.matches(arm, scope, world) {
                have_stopped = self.act(arm, scope, world).stops_tick_arms;
                if self.done {
                    return saw(Rule::DoneInTick);
                }
            }
        }
    }

    fn watch(&mut self, world: &mut World) {
        let Some(watcher) = self.current().watcher else { return };
        let target = Target::Multi(watcher);
        let mut search = Search { is_watching: true, ..self.search(Manner::Set, target, world) };
        if let Some(Found::Enter(leaf, way)) = self.visit(target, Way::default(), &mut search) {
            let choice = search.choice(leaf, way, Route::to(target));
            self.enter(choice, ArmCode::default(), world);
        }
    }

    /// Step 7.
    fn update_active_states(&mut self, world: &mut World) {
        if self.done {
            return;
        }
        if self.is_timed_by_updates() {
            self.run_timed_blocks(Moment::BeforeTheUpdate, world);
        } else if self.turn.carry > 0 {
            self.run_timed_blocks(Moment::HeadStart, world);
        }
        self.update_states(self.active_states(), world);
    }

    fn update_states_entered_by_hearing(&mut self, world: &mut World) {
        let mut entered = self.active_states();
        entered.retain(|state| self.turn.entered.contains(state));
        if self.done || entered.is_empty() {
            return;
        }
        saw(Rule::UpdateAfterHearing);
        if self.is_timed_by_updates() {
            self.run_timed_blocks(Moment::AfterHearing, world);
        }
        self.update_states(entered, world);
    }

    fn update_states(&mut self, states: Vec<StateId>, world: &mut World) {
        let mut outermost_to_finish = None;
        for state in states {
            if self.update(state, world) {
                outermost_to_finish.get_or_insert(state);
            }
            self.tick_inner_machines(state, world);
        }
        if let Some(state) = outermost_to_finish {
            self.finish(state, world);
        }
    }
}
