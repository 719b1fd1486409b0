//! The seven steps of a tick.

use super::Interpreter;
use super::changing::ArmCode;
use super::choosing::{Found, Route, Search, Way};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Action, Manner, StateId, Target};
use crate::record::Change;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn tick_by(&mut self, step: u32, world: &mut World) -> Option<Change> {
        self.step = step;
        self.clocks_before_tick = self.clocks.clone();
        if !self.is_timed_by_updates() {
            self.advance_time();
        }
        saw_if(self.done, Rule::TickWhileDone);
        let change = self.make_a_change(world);
        if !self.done {
            self.age_kept_events();
            self.update_active_states(world);
        }
        self.cool_idle_machines();
        if self.is_timed_by_updates() {
            self.advance_time();
        }
        self.step = 0;
        change
    }

    /// Steps 2 to 5, up to the first that makes a change or says `done`.
    fn make_a_change(&mut self, world: &mut World) -> Option<Change> {
        if !self.done {
            self.finish_what_has_lasted(world);
        }
        let steps =
            [Self::run_tick_arms, Self::retry_kept_events, Self::leave_finished_state, Self::watch];
        steps.into_iter().find_map(|step| if self.done { None } else { step(self, world) })
    }

    fn run_tick_arms(&mut self, world: &mut World) -> Option<Change> {
        for arm in &self.machine.on_tick {
            if !self.matches(arm, None, world) {
                continue;
            }
            if let Action::Go(manner, aim, _) = arm.action
                && self.is_already_current(self.route_of(aim).target)
            {
                // This ends the step, even if a `reset` is refused.
                return match manner {
                    Manner::Set | Manner::Reset => self.act(arm, None, world).change(),
                    _ => None,
                };
            }
            let change = self.act(arm, None, world).change();
            saw_if(self.done, Rule::DoneInTick);
            if change.is_some() || self.done {
                return change;
            }
        }
        None
    }

    fn leave_finished_state(&mut self, world: &mut World) -> Option<Change> {
        if !self.finished {
            return None;
        }
        if let Some(change) = self.take_next_step(world) {
            return Some(change);
        }
        self.is_giving_way = true;
        let mut change = self.run_finish_arms(world);
        saw_if(self.done, Rule::DoneInFinish);
        if change.is_none() && !self.done {
            change = Some(self.force(self.route_to(self.machine.default), world));
        }
        self.is_giving_way = false;
        change
    }

    fn take_next_step(&mut self, world: &mut World) -> Option<Change> {
        let current = self.current();
        let target = Target::Multi(current.sequence?);
        saw_if(self.next_step().is_none(), Rule::LastStepFinishes);
        let route = Route { target, from: self.next_step()?, ..Route::back_to(current) };
        let change = self.request(Manner::Cancel, route, ArmCode::default(), world).change();
        saw(match (change, route.from) {
            (None, _) => Rule::NextStepRefuses,
            (Some(_), Target::Leaf(_)) => Rule::NextStepIsALeaf,
            (Some(_), Target::Multi(_)) => Rule::NextStepIsAMulti,
        });
        saw_if(change.is_some() && current.watcher.is_some(), Rule::NextStepKeepsTheWatch);
        change
    }

    fn run_finish_arms(&mut self, world: &mut World) -> Option<Change> {
        self.machine.on_finish.iter().find_map(|arm| {
            let acts = !self.done && self.matches(arm, None, world);
            acts.then(|| self.act(arm, None, world))?.change()
        })
    }

    fn watch(&mut self, world: &mut World) -> Option<Change> {
        let target = Target::Multi(self.current().watcher?);
        let mut search = Search { is_watching: true, ..self.search(Manner::Set, target, world) };
        match self.visit(target, Way::default(), &mut search)? {
            Found::Enter(place) => {
                Some(self.enter(place, target, search.dice, ArmCode::default(), world))
            }
            Found::Stay => None,
        }
    }

    fn update_active_states(&mut self, world: &mut World) {
        for state in self.active_states() {
            if self.update(state, world) {
                self.finish(state);
            }
            if self.tick_inner_machines(state, world) {
                self.finish(state);
            }
        }
    }

    /// An active state says that it has finished.
    pub(super) fn finish(&mut self, state: StateId) {
        self.finished = true;
        if self.machine.states[state.0].is_parent {
            saw_if(self.next_step().is_some(), Rule::ParentEndsASequence);
            self.end_sequence();
        }
    }
}
