//! Arms that pass events to inner machines.

use super::Generator;
use super::arms::Place;
use crate::declaration::{
    Action, Arm, Handover, InnerId, Message, Pattern, Payload, Reading, StateId,
};

/// The event that an arm has at hand.
#[derive(Clone, Copy)]
pub(super) enum AtHand {
    Named(usize),
    /// In `on _`.
    AnySignal,
    Nothing,
}

impl Generator<'_> {
    pub(super) fn add_passes_outside_events(&mut self) {
        if self.sometimes(self.words.rich_passes, 60)
            && let Some(arm) = self.passing_arm(AtHand::Nothing, Place::TICK)
        {
            let timer = self.timer(&arm.pattern, Place::TICK);
            let position = self.random.between(0, self.machine.on_tick.len());
            self.machine.on_tick.insert(position, Arm { timer, ..arm });
        }
        if self.sometimes(self.words.rich_passes, 40)
            && let Some(arm) = self.passing_arm(AtHand::Nothing, Place::FINISH)
        {
            self.machine.on_finish.insert(0, arm);
        }
    }

    pub(super) fn passing_arm(&mut self, at_hand: AtHand, place: Place) -> Option<Arm> {
        let mut hosts: Vec<_> = self.machine.inner.iter().map(|inner| inner.host).collect();
        hosts.dedup();
        let host = self.any_of(&hosts)?;
        let leaf = self.random.pick(&self.machine.leaves_in(host));
        let state = self.random.pick(&[host, host, leaf]);
        let pattern = self.pattern_of(state);
        let action = self.pass(state, &pattern, at_hand, place)?;
        let condition = self.random.percent(40).then(|| self.condition(place));
        Some(Arm { condition, ..Arm::unconditional(pattern, action) })
    }

    /// To machines that run whenever `state` is active.
    pub(super) fn pass(
        &mut self,
        state: StateId,
        pattern: &Pattern,
        at_hand: AtHand,
        place: Place,
    ) -> Option<Action> {
        let hosts = self.machine.chain(state).into_iter();
        let mut machines: Vec<_> = hosts.flat_map(|host| self.machine.run_by(host)).collect();
        self.random.shuffle(&mut machines);
        let most = self.random.pick(&[1, 2, 3, 3]);
        let handovers = machines.into_iter().filter_map(|to| self.handover(to, at_hand, place));
        let handovers: Vec<_> = handovers.take(most).collect();
        if handovers.is_empty() {
            return None;
        }
        let otherwise = match self.sometimes(self.words.rich_passes, 45) {
            true if self.random.percent(15) => self.pass(state, pattern, at_hand, place),
            true => Some(self.action(pattern, place)),
            false => None,
        };
        Some(Action::Pass(handovers, otherwise.map(Box::new)))
    }

    fn handover(&mut self, to: InnerId, at_hand: AtHand, place: Place) -> Option<Handover> {
        let machine = &self.machine.inner[to.0].machine;
        let mut inputs = machine.inputs();
        let takes_it = match at_hand {
            AtHand::Named(name) => inputs.iter().any(|&(taken, _)| taken == name),
            AtHand::AnySignal => machine.signals.is_some(),
            AtHand::Nothing => false,
        };
        if takes_it && !self.sometimes(self.words.rich_passes, 20) {
            return Some(Handover { to, message: None });
        }
        inputs.retain(|&(_, payload)| self.words.rich_passes && payload != Payload::Fields);
        let (event, payload) = self.any_of(&inputs)?;
        // By then an earlier machine may own the label.
        let readable = if place.payload == Payload::None { Payload::None } else { Payload::Amount };
        let value = self.variable(Place { payload: readable, ..place });
        let amount = Reading { tag: self.tag(), value };
        Some(Handover { to, message: Some(Message { event, payload, amount }) })
    }
}
