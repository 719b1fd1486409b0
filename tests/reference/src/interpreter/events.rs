//! Arms, events and the buffer.

use super::{Interpreter, Kept};
use crate::declaration::{Action, Arm};
use crate::record::Outcome;
use crate::script::Input;
use crate::world::World;

pub(super) struct Dispatched {
    pub(super) outcome: Outcome,
    pub(super) is_spent: bool,
}

impl Interpreter<'_> {
    pub(super) fn handle(&mut self, input: Input, world: &mut World) -> Outcome {
        let Some(buffer) = self.machine.events[input.event].buffer else {
            return self.dispatch(input, world).outcome;
        };
        self.kept = None;
        let Dispatched { outcome, is_spent } = self.dispatch(input, world);
        let time_left = self.evaluate(buffer, Some(input.amount), world);
        if is_spent || time_left == 0 {
            return outcome;
        }
        self.kept = Some(Kept { input, time_left });
        Outcome::Buffered
    }

    /// The first arm that matches decides, even if its target refuses.
    pub(super) fn dispatch(&mut self, input: Input, world: &mut World) -> Dispatched {
        let amount = Some(input.amount);
        let mut arms = self.machine.events[input.event].arms.iter();
        let arm = arms.find(|arm| self.matches(arm, amount, world)).expect("events are exhaustive");
        let outcome = self.act(&arm.action, amount, world);
        let is_spent = match arm.action {
            Action::Go(..) => matches!(outcome, Outcome::Changed(_)),
            Action::Run(_) | Action::Ignore | Action::Finish => true,
            Action::Wait => false,
        };
        Dispatched { outcome, is_spent }
    }

    pub(super) fn matches(&self, arm: &Arm, amount: Option<u32>, world: &World) -> bool {
        self.machine.covers(&arm.pattern, self.current().leaf)
            && arm.after.is_none_or(|time| self.elapsed >= self.evaluate(time, amount, world))
            && arm.condition.is_none_or(|value| self.evaluate(value, amount, world) > 0)
    }

    pub(super) fn act(
        &mut self,
        action: &Action,
        amount: Option<u32>,
        world: &mut World,
    ) -> Outcome {
        match *action {
            Action::Go(manner, aim, block) => {
                let block = block.map(|block| (block, amount));
                return self.request(manner, &self.route_of(aim), block, world);
            }
            Action::Run(block) => self.run_block(block, amount, None, world),
            Action::Finish => self.finished = true,
            Action::Ignore | Action::Wait => {}
        }
        Outcome::Unchanged
    }
}
