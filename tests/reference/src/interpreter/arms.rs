//! When an arm matches, and what it does.

use super::changing::ArmCode;
use super::{ArmUse, Interpreter};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Action, Aim, Arm, Block};
use crate::record::Outcome;
use crate::script::Input;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn matches(&mut self, arm: &Arm, input: Option<Input>, world: &World) -> bool {
        let (leaf, amount) = (self.current().leaf, input.map(|input| input.amount));
        if !self.machine.covers(&arm.pattern, leaf) {
            return false;
        }
        self.arm_uses.push(ArmUse { arm: self.machine.number_of(arm), leaf, outcome: None });
        arm.timer.is_none_or(|timer| self.holds(timer, &arm.pattern, amount, world))
            && arm.condition.is_none_or(|value| self.evaluate(value, amount, world) > 0)
    }

    /// Runs the arm that has just matched.
    pub(super) fn act(&mut self, arm: &Arm, input: Option<Input>, world: &mut World) -> Outcome {
        let outcome = self.run_action(arm, input, world);
        self.arm_uses.last_mut().expect("the arm has matched").outcome = Some(outcome);
        outcome
    }

    fn run_action(&mut self, arm: &Arm, input: Option<Input>, world: &mut World) -> Outcome {
        let amount = input.map(|input| input.amount);
        match arm.action {
            Action::Go(manner, aim, block) => {
                let supply = if let Aim::WithData(_, supply) = aim { Some(supply) } else { None };
                let code = ArmCode { block, amount, binds: arm.binds, supply };
                let outcome = self.request(manner, self.route_of(aim), code, world);
                saw_if(
                    supply.is_some() && outcome == Outcome::Unchanged,
                    Rule::CurrentLeafKeepsItsData,
                );
                saw_if(
                    arm.binds && matches!(outcome, Outcome::Refused(_)),
                    Rule::RefusalKeepsBoundData,
                );
                return outcome;
            }
            Action::Run(block) => self.run_lone_block(arm, block, amount, world),
            Action::Finish => self.finished = true,
            Action::Ignore | Action::Wait => {}
            Action::Pass(ref ids) => {
                let input = input.expect("only an event's arms pass");
                saw(if ids.len() > 1 { Rule::PassToSeveral } else { Rule::PassToOne });
                let has_block = self.machine.events.iter().any(|event| event.name == input.event);
                saw_if(!has_block, Rule::PassTheEventItself);
                for &id in ids {
                    self.with_inner(id, world, |inner, world| {
                        let outcome = inner.handle(input, world);
                        saw_if(outcome == Outcome::Buffered, Rule::InnerKeepsAPassedEvent);
                    });
                }
            }
            Action::Done(block) => {
                if let Some(block) = block {
                    saw(Rule::DoneWithABlock);
                    self.run_lone_block(arm, block, amount, world);
                }
                saw_if(self.is_buffering(), Rule::DoneDropsKeptEvents);
                saw_if(self.next_step().is_some(), Rule::DoneEndsASequence);
                (self.finished, self.done) = (true, true);
                self.kept.fill(None);
                self.end_sequence();
            }
        }
        Outcome::Unchanged
    }

    fn run_lone_block(&mut self, arm: &Arm, block: Block, amount: Option<u32>, world: &mut World) {
        self.run_block(block, amount, None, world);
        if arm.binds {
            saw(Rule::BlockEditsData);
            self.data.as_mut().expect("the pattern binds it").amount += 1;
        }
    }
}
