//! The user's code in a declaration: blocks and expressions.

use super::Generator;
use crate::declaration::{Block, Payload, StateId, Value};

impl Generator {
    pub(super) fn block(&mut self, payload: Payload) -> Block {
        self.blocks += 1;
        Block { tag: self.blocks, reads: self.variable(payload), bumps: self.state_with_counter() }
    }

    /// A time for `after` or `buffer`.
    pub(super) fn duration(&mut self, payload: Payload) -> Value {
        if self.random.percent(60) {
            Value::Literal(self.random.pick(&[0, 0, 1, 2, 3, 6, u32::MAX]))
        } else {
            self.variable(payload)
        }
    }

    /// An expression that reads `self`, the context or the payload.
    pub(super) fn variable(&mut self, payload: Payload) -> Value {
        let mut choices = vec![Value::Die(self.random.below(100) as u32)];
        choices.extend(self.state_with_counter().map(Value::Runs));
        choices.extend(match payload {
            Payload::None => &[][..],
            Payload::Amount => &[Value::Amount],
            Payload::AmountAndLabel => &[Value::Amount, Value::LabelLength],
        });
        self.random.pick(&choices)
    }

    fn state_with_counter(&mut self) -> Option<StateId> {
        let index = self.random.below(self.machine.states.len());
        (!self.machine.states[index].is_unit).then_some(StateId(index))
    }
}
