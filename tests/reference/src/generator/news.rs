//! `on inner.Leaf` and `on inner.done`.

use super::Generator;
use super::arms::Place;
use super::passes::AtHand;
use crate::declaration::{Action, Arm, InnerId, Manner, News, Pattern, StateId, Target, Topic};

impl Generator<'_> {
    pub(super) fn add_news(&mut self) {
        if !self.words.news {
            return;
        }
        for from in self.machine.inner_ids() {
            for topic in self.topics(from) {
                let arms = self.news_arms(self.machine.inner[from.0].host, topic);
                self.machine.news.push(News { from, topic, arms });
            }
        }
        // They are heard in the order of the fields, and `done` last, however they are written.
        self.random.shuffle(&mut self.machine.news);
    }

    fn topics(&mut self, from: InnerId) -> Vec<Topic> {
        let machine = self.machine.inner[from.0].machine.clone();
        let mut topics: Vec<_> = machine.leaves().into_iter().map(Topic::Leaf).collect();
        self.random.shuffle(&mut topics);
        topics.truncate(self.random.pick(&[0, 0, 1, 2]));
        if self.sometimes(machine.has_done(), 75) {
            let takes_result = self.sometimes(machine.has_result, 85);
            topics.push(if takes_result { Topic::Result } else { Topic::Done });
        }
        topics
    }

    fn news_arms(&mut self, host: StateId, topic: Topic) -> Vec<Arm> {
        let place = Place { has_prize: topic == Topic::Result, ..Place::EVENT };
        let leaves = self.machine.leaves_in(host);
        let mut arms = Vec::new();
        for _ in 0..self.random.between(1, 2) {
            let leaf = self.random.pick(&leaves);
            let pattern = match self.random.pick(&[None, None, Some(host), Some(leaf)]) {
                Some(state) => self.pattern_of(state),
                None => Pattern::Wildcard,
            };
            let may_finish_a_parent = leaves.len() > 1 && !matches!(topic, Topic::Leaf(_));
            if self.random.percent(if may_finish_a_parent { 60 } else { 20 }) {
                arms.push(self.arm_that_stays_in(&leaves, pattern, place));
                continue;
            }
            let pass =
                self.random.percent(15).then(|| self.pass(host, &pattern, AtHand::Nothing, place));
            arms.push(match pass.flatten() {
                Some(pass) => Arm::unconditional(pattern, pass),
                None => self.arm(pattern, place),
            });
        }
        self.remove_dead_arms(&mut arms, leaves);
        arms
    }

    /// A change inside the host keeps it from finishing, and a refusal makes the news wait.
    fn arm_that_stays_in(&mut self, leaves: &[StateId], pattern: Pattern, place: Place) -> Arm {
        let manner = self.random.pick(&[Manner::Reset, Manner::Reset, Manner::Force]);
        let target = Target::Leaf(self.random.pick(leaves));
        let mut action = Action::Go(manner, self.aim_at(target, &pattern), Some(self.block(place)));
        let condition = self.if_let(&mut action, place);
        Arm { condition, ..Arm::unconditional(pattern, action) }
    }
}
