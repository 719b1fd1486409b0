//! Events and the buffer.

use super::arms::{Acted, Scope};
use super::{Interpreter, Kept, Turn};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Arm, Payload};
use crate::record::Outcome;
use crate::script::Input;
use crate::world::World;

pub(super) struct Handled {
    pub(super) outcome: Outcome,
    /// For a host that has passed the event.
    pub(super) is_taken: bool,
}

impl From<Acted> for Handled {
    fn from(acted: Acted) -> Self {
        Self { outcome: acted.outcome, is_taken: acted.takes_event }
    }
}

impl Interpreter<'_> {
    pub(super) fn handle(
        &mut self,
        input: Input,
        host_is_frozen: bool,
        world: &mut World,
    ) -> Handled {
        if self.done {
            saw(Rule::EventWhileDone);
            return Acted::NOTHING.into();
        }
        saw_if(host_is_frozen, Rule::FrozenHostPasses);
        self.turn = Turn { is_frozen: host_is_frozen || self.is_frozen(world), ..Turn::default() };
        let handled = self.dispatch_or_keep(input, world);
        self.hear(world);
        let Some(change) = self.turn.change else { return handled };
        saw_if(handled.outcome.change().is_none(), Rule::HearingChangesAnOutcome);
        Handled { outcome: Outcome::Changed(change), is_taken: true }
    }

    fn dispatch_or_keep(&mut self, input: Input, world: &mut World) -> Handled {
        let events = &self.machine.events;
        let Some(index) = events.iter().position(|event| event.name == input.event) else {
            saw(Rule::EventWithNoBlock);
            return self.dispatch(&self.machine.on_other, input, world).into();
        };
        let event = &events[index];
        saw_if(event.payload == Payload::Borrowed, Rule::BorrowedPayload);
        saw_if(event.payload == Payload::Fields, Rule::StructVariant);
        let Some(buffer) = event.buffer else {
            return self.dispatch(&event.arms, input, world).into();
        };

        for (other, kept) in events.iter().zip(&mut self.kept) {
            if other.name == event.name || (!other.apart && !event.apart) {
                *kept = None;
            }
        }
        saw_if(self.is_buffering(), Rule::OtherSlotIsKept);
        let scope = Scope { input: Some(input), ..Scope::default() };
        let time_while_frozen = self.turn.is_frozen.then(|| self.evaluate(buffer, scope, world));
        let time_left = match time_while_frozen {
            Some(time @ 1..) => {
                saw(Rule::FrozenMachineKeepsAnEvent);
                time
            }
            _ => {
                saw_if(time_while_frozen.is_some(), Rule::FrozenMachineTriesAnEventWithNoTime);
                let acted = self.dispatch(&event.arms, input, world);
                let time = self.evaluate(buffer, scope, world);
                if acted.spends_event || time == 0 {
                    return acted.into();
                }
                time
            }
        };
        self.kept[index] = Some(Kept { input, time_left });
        Handled { outcome: Outcome::Buffered, is_taken: true }
    }

    pub(super) fn is_buffering(&self) -> bool {
        self.kept.iter().any(Option::is_some)
    }

    /// Step 3. It ends, since an event that changes the state is spent.
    pub(super) fn retry_kept_events(&mut self, world: &mut World) {
        saw_if(self.kept.iter().flatten().count() > 1, Rule::SeveralEventsAreKept);
        while !self.turn.is_frozen && (0..self.kept.len()).any(|index| self.retry(index, world)) {}
    }

    /// Returns whether it changed the state.
    fn retry(&mut self, index: usize, world: &mut World) -> bool {
        let Some(Kept { input, .. }) = self.kept[index] else { return false };
        let follows_a_change = self.turn.change.is_some();
        let acted = self.dispatch(&self.machine.events[index].arms, input, world);
        if acted.spends_event {
            self.kept[index] = None;
        }
        let has_changed = acted.outcome.change().is_some();
        saw_if(has_changed && follows_a_change, Rule::KeptEventFollowsAChange);
        let earlier_is_kept = self.kept[..index].iter().any(Option::is_some);
        saw_if(has_changed && earlier_is_kept, Rule::EarlierKeptEventIsTriedAgain);
        has_changed
    }

    /// Those whose time ran out before the state's did, or else before the step's end.
    pub(super) fn expire_kept_events(&mut self, overshoot: u32) {
        let step = self.turn.step;
        for slot in &mut self.kept {
            let expired = slot.take_if(|kept| kept.time_left < step - overshoot);
            saw_if(expired.is_some(), Rule::KeptEventExpiresUntried);
            saw_if(slot.is_some_and(|kept| kept.time_left < step), Rule::OvershootSavesAKeptEvent);
        }
    }

    pub(super) fn age_kept_events(&mut self) {
        let step = self.turn.step;
        for slot in &mut self.kept {
            *slot = slot
                .map(|kept| Kept { time_left: kept.time_left.saturating_sub(step), ..kept })
                .filter(|kept| kept.time_left > 0);
        }
    }

    fn dispatch(&mut self, arms: &[Arm], input: Input, world: &mut World) -> Acted {
        let scope = Scope { input: Some(input), ..Scope::default() };
        let acted = self.run_first_match(arms, scope, world).expect("events are exhaustive");
        saw_if(self.done, Rule::DoneInEvent);
        acted
    }
}
