//! Single arms: patterns, conditions and actions.

use super::Generator;
use crate::declaration::{Action, Aim, Arm, Manner, Part, Pattern, Payload, Target};

/// What the block around an arm allows it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) payload: Payload,
    pub(super) may_wait: bool,
    pub(super) may_finish: bool,
}

impl Place {
    pub(super) const TICK: Self =
        Self { payload: Payload::None, may_wait: false, may_finish: true };
    pub(super) const FINISH: Self = Self { may_finish: false, ..Self::TICK };
}

impl Generator {
    pub(super) fn arm(&mut self, pattern: Pattern, place: Place) -> Arm {
        let names_a_group = matches!(&pattern, Pattern::AnyOf(parts)
            if parts.iter().any(|part| !matches!(part, Part::Leaf(_))));
        let has_after = self.uses_after && !names_a_group && self.random.percent(40);
        Arm {
            after: has_after.then(|| self.duration(place.payload)),
            condition: self.random.percent(55).then(|| self.variable(place.payload)),
            action: self.action(&pattern, place),
            pattern,
        }
    }

    pub(super) fn plain_arm(&mut self, pattern: Pattern) -> Arm {
        let target = self.target(10);
        let action = Action::Go(Manner::Set, self.aim_at(target, &pattern), None);
        Arm { pattern, after: None, condition: None, action }
    }

    pub(super) fn pattern(&mut self) -> Pattern {
        if self.random.percent(20) {
            return Pattern::Wildcard;
        }
        let mut parts = Vec::new();
        for _ in 0..self.random.pick(&[1, 1, 2, 3]) {
            let group = match self.random.below(5) {
                0 => self.parent().map(Part::Parent),
                1 => self.multi().map(Part::Multi),
                _ => None,
            };
            let part = group.unwrap_or_else(|| Part::Leaf(self.leaf()));
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        Pattern::AnyOf(parts)
    }

    pub(super) fn action(&mut self, pattern: &Pattern, place: Place) -> Action {
        match self.random.below(20) {
            0 | 1 => Action::Run(self.block(place.payload)),
            2 => Action::Ignore,
            3 | 4 if place.may_finish => Action::Finish,
            5..=7 if place.may_wait => Action::Wait,
            _ => {
                use Manner::{Cancel, Force, Reset, Set};
                let manner = self.random.pick(&[Set, Set, Reset, Cancel, Force]);
                let aim = self.aim(manner, pattern);
                Action::Go(manner, aim, self.random.percent(40).then(|| self.block(place.payload)))
            }
        }
    }

    fn aim(&mut self, manner: Manner, pattern: &Pattern) -> Aim {
        if let Some(parent) = self.parent()
            && self.random.percent(25)
        {
            return Aim::Resume(parent);
        }
        // Re-entry has rules of its own, and chance alone would seldom aim at it.
        if let Pattern::AnyOf(parts) = pattern
            && let Part::Leaf(leaf) = parts[0]
            && self.random.percent(20)
        {
            return self.aim_at(Target::Leaf(leaf), pattern);
        }
        let target = if manner == Manner::Force { self.forcible_target() } else { self.target(50) };
        self.aim_at(target, pattern)
    }

    /// Writes `only` wherever the arm could end a watch, and now and then where it could not.
    fn aim_at(&mut self, target: Target, pattern: &Pattern) -> Aim {
        let Target::Leaf(leaf) = target else { return Aim::Target(target) };
        let re_enters = *pattern == Pattern::AnyOf(vec![Part::Leaf(leaf)]);
        if (self.is_in_auto_multi(leaf) && !re_enters) || self.random.percent(5) {
            Aim::Only(leaf)
        } else {
            Aim::Target(target)
        }
    }
}
