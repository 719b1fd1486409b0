//! Arms, events and the buffer.

use super::changing::ArmCode;
use super::{Interpreter, Kept};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Action, Aim, Arm, Block, Payload};
use crate::record::{Change, Outcome};
use crate::script::Input;
use crate::world::World;

struct Dispatched {
    outcome: Outcome,
    is_spent: bool,
}

impl Interpreter<'_> {
    pub(super) fn handle(&mut self, input: Input, world: &mut World) -> Outcome {
        if self.done {
            saw(Rule::EventWhileDone);
            return Outcome::Unchanged;
        }
        let events = &self.machine.events;
        let Some(index) = events.iter().position(|event| event.name == input.event) else {
            saw(Rule::EventWithNoBlock);
            return self.dispatch(&self.machine.on_other, input, world).outcome;
        };
        let event = &events[index];
        saw_if(event.payload == Payload::Borrowed, Rule::BorrowedPayload);
        saw_if(event.payload == Payload::Fields, Rule::StructVariant);
        let Some(buffer) = event.buffer else {
            return self.dispatch(&event.arms, input, world).outcome;
        };

        for (other, kept) in events.iter().zip(&mut self.kept) {
            if other.name == event.name || (!other.apart && !event.apart) {
                *kept = None;
            }
        }
        saw_if(self.is_buffering(), Rule::OtherSlotIsKept);
        let Dispatched { outcome, is_spent } = self.dispatch(&event.arms, input, world);
        let time_left = self.evaluate(buffer, Some(input.amount), world);
        if is_spent || time_left == 0 {
            return outcome;
        }
        self.kept[index] = Some(Kept { input, time_left });
        Outcome::Buffered
    }

    pub(super) fn is_buffering(&self) -> bool {
        self.kept.iter().any(Option::is_some)
    }

    pub(super) fn retry_kept_events(&mut self, world: &mut World) -> Option<Change> {
        saw_if(self.kept.iter().flatten().count() > 1, Rule::SeveralEventsAreKept);
        self.machine.events.iter().enumerate().find_map(|(index, event)| {
            let dispatched = self.dispatch(&event.arms, self.kept[index]?.input, world);
            if dispatched.is_spent {
                self.kept[index] = None;
            }
            let change = dispatched.outcome.change();
            let later_is_kept = self.kept[index..].iter().any(Option::is_some);
            saw_if(change.is_some() && later_is_kept, Rule::KeptEventWaitsForAnEarlierOne);
            change
        })
    }

    pub(super) fn age_kept_events(&mut self) {
        for slot in &mut self.kept {
            *slot = slot
                .map(|kept| Kept { time_left: kept.time_left.saturating_sub(self.step), ..kept })
                .filter(|kept| kept.time_left > 0);
        }
    }

    /// The first arm that matches decides, even if its target refuses.
    fn dispatch(&mut self, arms: &[Arm], input: Input, world: &mut World) -> Dispatched {
        let matches = |arm: &&Arm| self.matches(arm, Some(input), world);
        let arm = arms.iter().find(matches).expect("events are exhaustive");
        let outcome = self.act(arm, Some(input), world);
        saw_if(self.done, Rule::DoneInEvent);
        let is_spent = match arm.action {
            Action::Go(..) => matches!(outcome, Outcome::Changed(_)),
            Action::Wait => false,
            _ => true,
        };
        Dispatched { outcome, is_spent }
    }

    pub(super) fn matches(&self, arm: &Arm, input: Option<Input>, world: &World) -> bool {
        let amount = input.map(|input| input.amount);
        self.machine.covers(&arm.pattern, self.current().leaf)
            && arm.timer.is_none_or(|timer| self.holds(timer, &arm.pattern, amount, world))
            && arm.condition.is_none_or(|value| self.evaluate(value, amount, world) > 0)
    }

    pub(super) fn act(&mut self, arm: &Arm, input: Option<Input>, world: &mut World) -> Outcome {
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
