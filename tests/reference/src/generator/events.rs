//! Lists of arms: events, which must be exhaustive and free of dead arms, `on tick` and `on finish`.

use super::Generator;
use super::arms::Place;
use crate::declaration::{Arm, Event, Part, Pattern, Payload, StateId};

impl Generator {
    pub(super) fn add_handlers(&mut self) {
        if self.is_big() {
            self.add_event(Self::long_table);
        }
        for _ in 0..self.random.pick(&[0, 1, 2, 3, 3, 4]) {
            self.add_event(Self::few_arms);
        }
        self.machine.on_tick = self.few_arms(Place::TICK);
        if self.is_big() && self.random.percent(40) {
            let table = self.long_table(Place::TICK);
            self.machine.on_tick.extend(table);
        }
        self.machine.on_finish = self.few_arms(Place::FINISH);
    }

    fn add_event(&mut self, draft: fn(&mut Self, Place) -> Vec<Arm>) {
        let payload = self.random.pick(&[Payload::None, Payload::Amount, Payload::AmountAndLabel]);
        let buffer = self.random.percent(45).then(|| self.duration(payload));
        let place = Place { payload, may_wait: buffer.is_some(), may_finish: true };

        let mut uncovered = self.machine.leaves();
        let mut arms = draft(self, place);
        arms.retain(|arm| {
            let covers = |leaf: &StateId| self.machine.covers(&arm.pattern, *leaf);
            let is_reachable = uncovered.iter().any(covers);
            if !arm.is_conditional() {
                uncovered.retain(|leaf| !covers(leaf));
            }
            is_reachable
        });
        if !uncovered.is_empty() {
            let by_name = Pattern::AnyOf(uncovered.into_iter().map(Part::Leaf).collect());
            let pattern = if self.random.percent(70) { Pattern::Wildcard } else { by_name };
            let action = self.action(&pattern, place);
            arms.push(Arm { pattern, after: None, condition: None, action });
        }
        self.machine.events.push(Event { payload, buffer, arms });
    }

    fn few_arms(&mut self, place: Place) -> Vec<Arm> {
        let count = self.random.below(6);
        let arms = (0..count).map(|_| {
            let pattern = self.pattern();
            self.arm(pattern, place)
        });
        arms.collect()
    }

    /// A transition table: one arm a leaf, mostly to a plain target. Now and then an arm of any
    /// kind comes first, which a dispatch by table must not overtake.
    fn long_table(&mut self, place: Place) -> Vec<Arm> {
        let mut leaves = self.machine.leaves();
        self.random.shuffle(&mut leaves);
        leaves.truncate(self.random.between(60, leaves.len()));

        let mut arms = Vec::new();
        for leaf in leaves {
            let alone = || Pattern::AnyOf(vec![Part::Leaf(leaf)]);
            if self.random.percent(25) {
                arms.push(self.arm(alone(), place));
                // If that arm has a condition, this leaves the rest to the event's last arm.
                if self.random.percent(40) {
                    continue;
                }
            } else if self.random.percent(3) {
                let pattern = self.pattern();
                let condition = Some(self.variable(place.payload));
                arms.push(Arm { condition, ..self.arm(pattern, place) });
            }
            arms.push(self.plain_arm(alone()));
        }
        arms
    }
}
