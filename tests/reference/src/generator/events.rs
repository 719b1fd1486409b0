//! Lists of arms: events, which must be exhaustive and free of dead arms, `on tick` and `on finish`.

use super::Generator;
use super::arms::Place;
use super::passes::AtHand;
use crate::declaration::{Action, Arm, Event, Part, Pattern, Payload, StateId, Value};

type Draft<'a> = fn(&mut Generator<'a>, Place) -> Vec<Arm>;

impl<'a> Generator<'a> {
    pub(super) fn add_handlers(&mut self) {
        if self.family.is_basic {
            self.add_events_of_its_own();
        } else {
            self.add_events_of_the_family();
        }
        self.machine.on_tick = self.few_arms(Place::TICK);
        if self.is_big() && self.random.percent(40) {
            let table = self.long_table(Place::TICK);
            self.machine.on_tick.extend(table);
        }
        self.machine.on_finish = self.few_arms(Place::FINISH);
        self.add_rare_arms();
        self.add_passes_outside_events();
        self.add_news();
        self.add_timed_blocks();
        self.mend_endless_blocks();
        self.add_hook_arms();
        self.let_blocks_trip();
    }

    fn add_events_of_its_own(&mut self) {
        let add = |this: &mut Self, draft| {
            let payloads = [Payload::None, Payload::Amount, Payload::AmountAndLabel];
            let payload = this.random.pick(&payloads);
            this.add_event(this.machine.events.len(), payload, draft);
        };
        if self.is_big() {
            add(self, Self::long_table);
        }
        for _ in 0..self.random.pick(&[0, 1, 2, 3, 3, 4]) {
            add(self, Self::few_arms);
        }
    }

    fn add_events_of_the_family(&mut self) {
        self.machine.signals = self.words.signals.then(|| self.family.payloads.clone());
        let mut events: Vec<_> = self.family.payloads.iter().copied().enumerate().collect();
        events.retain(|&(name, payload)| {
            let can_declare = self.words.signals || payload != Payload::Fields;
            can_declare
                && (name == 0 || self.random.percent(if self.words.signals { 60 } else { 80 }))
        });
        // Kept events are tried in the order of their blocks, which need not be that of the enum.
        self.random.shuffle(&mut events);
        for (name, payload) in events {
            let draft = if name == 0 && self.is_big() { Self::long_table } else { Self::few_arms };
            self.add_event(name, payload, draft);
        }
        if self.words.signals && self.machine.events.len() < self.family.payloads.len() {
            self.machine.on_other =
                self.event_arms(AtHand::AnySignal, Place::EVENT, Self::few_arms);
        }
    }

    fn add_event(&mut self, name: usize, payload: Payload, draft: Draft<'a>) {
        let chance = if self.words.apart { 75 } else { 45 };
        let buffer = self.sometimes(payload != Payload::Borrowed, chance).then(|| {
            // Slots matter only if events stay in them together.
            match self.sometimes(self.words.apart, 50) {
                true => Value::Literal(8),
                false => self.duration(Place { payload, ..Place::OUTSIDE_ARMS }),
            }
        });
        let apart = self.sometimes(buffer.is_some() && self.words.apart, 60);
        let place = Place { payload, may_wait: buffer.is_some(), ..Place::EVENT };
        let arms = self.event_arms(AtHand::Named(name), place, draft);
        self.machine.events.push(Event { name, payload, buffer, apart, arms });
    }

    fn event_arms(&mut self, at_hand: AtHand, place: Place, draft: Draft<'a>) -> Vec<Arm> {
        let mut arms = draft(self, place);
        for _ in 0..2 {
            if self.sometimes(!self.machine.inner.is_empty(), 65)
                && let Some(arm) = self.passing_arm(at_hand, place)
            {
                arms.insert(self.random.between(0, arms.len().min(1)), arm);
            }
        }

        let uncovered = self.remove_dead_arms(&mut arms, self.machine.leaves());
        if self.sparsely(90) && !uncovered.is_empty() {
            arms.push(Arm::unconditional(Pattern::Wildcard, Action::Ignore));
        } else if !uncovered.is_empty() {
            let by_name = Pattern::AnyOf(uncovered.into_iter().map(Part::Leaf).collect());
            let pattern = if self.random.percent(70) { Pattern::Wildcard } else { by_name };
            let action = self.action(&pattern, place);
            arms.push(Arm::unconditional(pattern, action));
        }
        arms
    }

    /// Returns the leaves that no arm is sure to match.
    pub(super) fn remove_dead_arms(
        &self,
        arms: &mut Vec<Arm>,
        mut leaves: Vec<StateId>,
    ) -> Vec<StateId> {
        arms.retain(|arm| {
            let covers = |leaf: &StateId| self.machine.covers(&arm.pattern, *leaf);
            let is_reachable = leaves.iter().any(covers);
            if !arm.is_conditional() {
                leaves.retain(|leaf| !covers(leaf));
            }
            is_reachable
        });
        leaves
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
                let condition = Some(self.condition(place));
                let arm = self.arm(pattern, place);
                arms.push(if (arm.binds || self.words.if_let) && arm.is_conditional() {
                    arm
                } else {
                    Arm { condition, ..arm }
                });
            }
            arms.push(self.plain_arm(alone()));
        }
        arms
    }
}
