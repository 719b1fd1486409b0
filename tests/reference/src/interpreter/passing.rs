//! `pass`.

use super::Interpreter;
use super::arms::{Acted, Scope};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Action, Arm, Handover, Message, Payload};
use crate::record::Outcome;
use crate::script::Input;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn pass(
        &mut self,
        arm: &Arm,
        handovers: &[Handover],
        otherwise: Option<&Action>,
        scope: Scope,
        world: &mut World,
    ) -> Acted {
        saw(if handovers.len() > 1 { Rule::PassToSeveral } else { Rule::PassToOne });
        saw_if(scope.is_tick, Rule::PassInATick);
        let mut is_taken = false;
        for &handover in handovers {
            is_taken |= self.hand_over(handover, scope, world);
        }
        match otherwise {
            _ if is_taken => {
                saw_if(otherwise.is_some(), Rule::ElseIsSkipped);
                Acted::TAKEN
            }
            Some(action) => {
                saw(Rule::ElseActs);
                self.run_action(arm, action, scope, world)
            }
            None => {
                let mut buffered =
                    self.machine.events.iter().filter(|event| event.buffer.is_some());
                let is_buffered = buffered
                    .any(|event| scope.input.is_some_and(|input| input.event == event.name));
                saw_if(is_buffered, Rule::EventThatNoneTookStaysKept);
                Acted::NOTHING
            }
        }
    }

    /// Returns whether the machine took it.
    fn hand_over(&mut self, handover: Handover, scope: Scope, world: &mut World) -> bool {
        let input = match handover.message {
            Some(message) => self.input_of(message, scope, world),
            None => {
                let input = scope.input.expect("only an event's arms pass it on");
                let has_block = self.machine.events.iter().any(|event| event.name == input.event);
                saw_if(!has_block, Rule::PassTheEventItself);
                input
            }
        };
        let is_frozen = self.turn.is_frozen;
        let handled = self
            .drive_inner(handover.to, world, |inner, world| inner.handle(input, is_frozen, world));
        saw_if(handled.outcome == Outcome::Buffered, Rule::InnerKeepsAPassedEvent);
        handled.is_taken
    }

    fn input_of(&self, message: Message, scope: Scope, world: &World) -> Input {
        saw(Rule::PassAnotherEvent);
        let amount = match message.payload {
            Payload::None => 0,
            _ => self.read(message.amount, scope, world),
        };
        Input { event: message.event, amount }
    }
}
