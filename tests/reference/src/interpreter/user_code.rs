//! The hooks, blocks and expressions that `source` prints, and what holds where there are none.

use super::Interpreter;
use crate::declaration::{Block, ExitRule, Priority, Signature, StateId, Update, Value};
use crate::record::{Change, Hook};
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn can_enter(&self, state: StateId, change: Change, world: &World) -> bool {
        self.hooks(state).can_enter.is_none_or(|signature| {
            world.ask(Hook::CanEnter, state, self.runs[state.0], shown(signature, change))
        })
    }

    pub(super) fn can_exit(&self, state: StateId, change: Change, world: &World) -> bool {
        match self.hooks(state).can_exit {
            None => true,
            Some(ExitRule::Never) => false,
            Some(ExitRule::HigherPriority) => change.next_priority > self.priority(state),
            Some(ExitRule::Guard(signature)) => {
                world.ask(Hook::CanExit, state, self.runs[state.0], shown(signature, change))
            }
        }
    }

    pub(super) fn can_stay(&self, state: StateId, change: Change, world: &World) -> bool {
        if self.hooks(state).can_stay {
            world.ask(Hook::CanStay, state, self.runs[state.0], None)
        } else {
            self.can_enter(state, change, world)
        }
    }

    pub(super) fn on_enter(&mut self, state: StateId, change: Change, world: &mut World) {
        if let Some(signature) = self.hooks(state).on_enter {
            world.run(Hook::OnEnter, state, &mut self.runs[state.0], shown(signature, change));
        }
    }

    pub(super) fn on_exit(&mut self, state: StateId, change: Change, world: &mut World) {
        if let Some(signature) = self.hooks(state).on_exit {
            world.run(Hook::OnExit, state, &mut self.runs[state.0], shown(signature, change));
        }
    }

    /// Returns whether the state says that it has finished.
    pub(super) fn update(&mut self, state: StateId, world: &mut World) -> bool {
        let Some(update) = self.hooks(state).update else { return false };
        world.run(Hook::Update, state, &mut self.runs[state.0], None);
        update == Update::ReturnsFlow && world.finishes()
    }

    pub(super) fn priority(&self, state: StateId) -> i32 {
        match self.hooks(state).priority {
            None => 0,
            Some(Priority::Constant(priority)) => priority,
            Some(Priority::FromRuns) => (self.runs[state.0] % 4) as i32 - 1,
        }
    }

    pub(super) fn run_block(
        &mut self,
        block: Block,
        amount: Option<u32>,
        change: Option<Change>,
        world: &mut World,
    ) {
        world.block(block.tag, self.evaluate(block.reads, amount, world), change);
        if let Some(state) = block.bumps {
            self.runs[state.0] += 1;
        }
    }

    pub(super) fn evaluate(&self, value: Value, amount: Option<u32>, world: &World) -> u32 {
        let amount = || amount.expect("only an event's code reads a payload");
        match value {
            Value::Literal(number) => number,
            Value::Runs(state) => self.runs[state.0] % 3,
            Value::Die(die) => world.die(die),
            Value::Amount => amount() % 4,
            Value::LabelLength => amount().to_string().len() as u32 - 1,
        }
    }
}

fn shown(signature: Signature, change: Change) -> Option<Change> {
    (signature == Signature::WithChange).then_some(change)
}
