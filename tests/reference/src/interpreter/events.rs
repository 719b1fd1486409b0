//! Events and the buffer.

use super::{Interpreter, Kept};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Action, Arm, Payload};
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
}
