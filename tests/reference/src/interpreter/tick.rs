//! The seven steps of a tick.

use super::Interpreter;
use crate::declaration::{Action, Manner, Target};
use crate::record::{Change, Outcome, Verdict};
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn tick_by(&mut self, time: u32, world: &mut World) -> Option<Change> {
        self.elapsed = self.elapsed.saturating_add(time);
        let change = self
            .run_tick_arms(world)
            .or_else(|| self.retry_kept_event(world))
            .or_else(|| self.leave_finished_state(world))
            .or_else(|| self.watch(world));
        self.age_kept_event(time);
        for state in self.machine.chain(self.current().leaf) {
            self.finished |= self.update(state, world);
        }
        change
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
                    Manner::Reset => change_in(self.act(&arm.action, None, world)),
                    _ => None,
                };
            }
            if let Outcome::Changed(change) = self.act(&arm.action, None, world) {
                return Some(change);
            }
        }
        None
    }

    fn retry_kept_event(&mut self, world: &mut World) -> Option<Change> {
        let dispatched = self.dispatch(self.kept?.input, world);
        if dispatched.is_spent {
            self.kept = None;
        }
        change_in(dispatched.outcome)
    }

    fn leave_finished_state(&mut self, world: &mut World) -> Option<Change> {
        if !self.finished {
            return None;
        }
        for arm in &self.machine.on_finish {
            if self.matches(arm, None, world)
                && let Outcome::Changed(change) = self.act(&arm.action, None, world)
            {
                return Some(change);
            }
        }
        change_in(self.request(Manner::Force, &self.route_to(self.machine.default), None, world))
    }

    fn watch(&mut self, world: &mut World) -> Option<Change> {
        let current = self.current();
        let target = Target::Multi(current.watcher?);
        for place in self.route_to(target).places {
            let change = self.change_to(place.leaf, target);
            if place.leaf == current.leaf {
                let chain = self.machine.chain(place.leaf);
                if chain.iter().all(|&state| self.can_stay(state, change, world)) {
                    return None;
                }
            } else if self.judge(Manner::Set, change, world) == Verdict::Chosen {
                return Some(self.enter(place, target, None, world));
            }
        }
        None
    }

    fn age_kept_event(&mut self, time: u32) {
        if let Some(kept) = &mut self.kept {
            kept.time_left = kept.time_left.saturating_sub(time);
        }
        self.kept = self.kept.filter(|kept| kept.time_left > 0);
    }
}

fn change_in(outcome: Outcome) -> Option<Change> {
    match outcome {
        Outcome::Changed(change) => Some(change),
        _ => None,
    }
}
