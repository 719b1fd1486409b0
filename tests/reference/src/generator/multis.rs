//! Multis and sequences.

use super::Generator;
use crate::declaration::{Figure, Kind, Multi, MultiId, Target};

impl Generator<'_> {
    pub(super) fn add_multis(&mut self) {
        let count = match self.family.is_basic {
            _ if self.is_big() => 8,
            true => self.random.pick(&[0, 1, 2, 3, 4, 5, 6]),
            false => self.random.between(2, if self.is_outermost() { 8 } else { 4 }),
        };
        // A step must be small and not auto, which chance alone would seldom give.
        let step = self.sometimes(self.words.sequence, 60).then(|| {
            let kind = self.kind_of_multi();
            let members = vec![self.target(0), self.target(0)];
            self.add_multi(kind, false, members)
        });
        for number in 1..=count {
            // Leaves are drawn with repeats, so a long multi takes many more draws than leaves.
            let is_long = self.is_big() && number == count;
            let draws = if is_long { 200 } else { self.random.between(1, 6) };
            // Sequences mostly come early, so that the later multis can hold them.
            if self.sometimes(self.words.sequence, if number * 2 <= count { 65 } else { 10 }) {
                let steps = self.draft_steps(step);
                let sequence = self.add_multi(Kind::Sequence, false, steps);
                if self.sometimes(self.words.repeats, 35) {
                    self.add_sequence_that_begins_like(sequence);
                }
            } else {
                let kind = self.kind_of_multi();
                let members = self.draft_members(kind, draws);
                let auto = self.random.percent(if self.family.is_basic { 55 } else { 70 });
                self.add_multi(kind, auto, members);
            }
        }
    }

    /// And a multi that lists them both, and now and then their first step by itself.
    fn add_sequence_that_begins_like(&mut self, sequence: MultiId) {
        let first = self.machine.multis[sequence.0].members[0];
        let steps = vec![first, self.target(0)];
        let other = self.add_multi(Kind::Sequence, false, steps);
        let mut members = vec![Target::Multi(sequence), Target::Multi(other)];
        members.push(if self.random.percent(40) { first } else { self.target(0) });
        let (kind, auto) = (self.kind_of_multi(), self.random.percent(70));
        self.add_multi(kind, auto, members);
    }

    fn kind_of_multi(&mut self) -> Kind {
        if self.sometimes(self.words.best, 35) {
            Kind::Best
        } else if self.sometimes(self.words.random, 45) {
            Kind::Random
        } else {
            Kind::Ordered
        }
    }

    fn draft_steps(&mut self, multi: Option<MultiId>) -> Vec<Target> {
        // A sequence that fills a parent has rules of its own.
        let parents = self.machine.states_where(|state| state.is_parent);
        let wary = self.machine.states_where(|state| {
            state.is_parent && (state.hooks.can_enter.is_some() || state.cooldown.is_some())
        });
        let parents = if self.sometimes(self.words.timed, 40) { parents } else { wary };
        let mut steps: Vec<_> = match self.any_of(&parents) {
            Some(parent) if self.random.percent(50) && self.is_free_of_data(parent) => {
                let hooks = &mut self.machine.states[parent.0].hooks;
                hooks.once |= self.words.once && hooks.can_enter.is_some();
                self.machine.leaves_in(parent).into_iter().map(Target::Leaf).collect()
            }
            _ => {
                let leaves: Vec<_> =
                    (0..self.random.between(2, 4)).map(|_| self.target(15)).collect();
                let multi = multi.map(Target::Multi).filter(|_| self.random.percent(70));
                let is_apart =
                    |&step: &Target| multi.is_none_or(|multi| !self.machine.contains(multi, step));
                leaves.into_iter().filter(is_apart).chain(multi).collect()
            }
        };
        if self.sometimes(self.words.repeats, 45) {
            steps.extend(self.any_of(&steps));
        }
        self.random.shuffle(&mut steps);
        steps
    }

    /// Drawn before the multi exists, so that multis cannot contain each other.
    fn draft_members(&mut self, kind: Kind, draws: usize) -> Vec<Target> {
        // These may share no leaf with another member, so they get in only if they come first.
        let choosy: Vec<_> = self.multis_where(|multi| multi.kind != Kind::Ordered).collect();
        let mut drawn = Vec::from_iter(self.any_of(&choosy).filter(|_| self.random.percent(80)));
        let draws = if kind == Kind::Ordered { draws } else { draws + 1 };
        drawn.extend((0..draws).map(|_| self.target(30)));
        if kind == Kind::Ordered {
            drawn.sort_by_key(|&member| self.ends_in_catch_all(member));
        } else {
            self.random.shuffle(&mut drawn[..2]);
        }
        drawn
    }

    pub(super) fn add_multi(&mut self, kind: Kind, auto: bool, drawn: Vec<Target>) -> MultiId {
        let id = MultiId(self.machine.multis.len());
        let multi = Multi { auto, kind, members: Vec::new(), figures: Vec::new(), margin: None };
        self.machine.multis.push(multi);
        for member in drawn {
            self.offer(id, member);
        }
        while self.machine.multis[id.0].members.is_empty() {
            let leaf = self.target(0);
            self.offer(id, leaf);
        }
        self.machine.multis[id.0].margin =
            self.sometimes(kind == Kind::Best, 70).then(|| self.tame_figure());
        id
    }

    /// Adds the member, if the multi is still valid with it.
    fn offer(&mut self, id: MultiId, member: Target) {
        let Multi { kind, ref mut members, .. } = self.machine.multis[id.0];
        if kind != Kind::Sequence && members.contains(&member) {
            return;
        }
        members.push(member);
        let is_valid = match kind {
            Kind::Sequence => self.has_valid_steps(id),
            _ => !self.has_early_catch_all(id) && !self.has_forbidden_repeat(id),
        };
        if is_valid {
            let has_figure = kind == Kind::Best || self.sometimes(kind == Kind::Random, 75);
            // A sequence that has begun outlives a figure that would take another member out.
            let figure =
                has_figure.then(|| match self.sometimes(self.starts_a_sequence(member), 60) {
                    true => Figure::Wild(self.tag()),
                    false => self.figure(),
                });
            self.machine.multis[id.0].figures.push(figure);
        } else {
            self.machine.multis[id.0].members.pop();
        }
    }
}
