//! Single arms: patterns, timers and conditions.

use std::ops::Bound;

use super::Generator;
use crate::declaration::{
    Action, Aim, Arm, Block, Condition, Part, Pattern, Payload, Supply, Timer, Value,
};

/// What the code around an arm or an expression allows it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) payload: Payload,
    pub(super) is_arm: bool,
    pub(super) is_tick: bool,
    pub(super) has_parcel: bool,
    pub(super) has_prize: bool,
    pub(super) may_wait: bool,
    pub(super) may_finish: bool,
    pub(super) takes_only_blocks: bool,
}

impl Place {
    pub(super) const OUTSIDE_ARMS: Self = Self {
        payload: Payload::None,
        is_arm: false,
        is_tick: false,
        has_parcel: false,
        has_prize: false,
        may_wait: false,
        may_finish: false,
        takes_only_blocks: false,
    };
    pub(super) const FINISH: Self = Self { is_arm: true, ..Self::OUTSIDE_ARMS };
    pub(super) const LONE_BLOCK: Self = Self { takes_only_blocks: true, ..Self::FINISH };
    pub(super) const EVENT: Self = Self { may_finish: true, ..Self::FINISH };
    pub(super) const TICK: Self = Self { is_tick: true, ..Self::EVENT };
}

impl Generator<'_> {
    pub(super) fn arm(&mut self, pattern: Pattern, place: Place) -> Arm {
        let has_data =
            |part: &Part| matches!(part, Part::Leaf(leaf) if self.machine.states[leaf.0].has_data);
        let can_bind = matches!(&pattern, Pattern::AnyOf(parts) if parts.iter().all(has_data));
        let timer = self.timer(&pattern, place);

        let place = Place { has_parcel: self.sometimes(can_bind, 80), ..place };
        // With so many ways to leave a state, more arms must hold back for anything to last.
        let chance = if self.family.is_basic || !place.is_tick { 55 } else { 80 };
        let condition = self.random.percent(chance).then(|| self.condition(place));
        let mut action = self.action(&pattern, place);
        let condition = self.if_let(&mut action, place).or(condition);
        let binds = place.has_parcel && uses_parcel(condition, &action);
        Arm { pattern, binds, timer, condition, action }
    }

    /// Now and then, a condition that binds a name. The action's block is made to read it.
    pub(super) fn if_let(&mut self, action: &mut Action, place: Place) -> Option<Condition> {
        let moves = matches!(action, Action::Go(..));
        let (Action::Go(_, _, Some(block))
        | Action::Run(block)
        | Action::Finish(Some(block))
        | Action::Done(Some(block))) = action
        else {
            return None;
        };
        if self.sometimes(place.has_prize, 60) {
            block.reads = if moves { Value::SpentToken } else { Value::Token };
            return Some(Condition::PrizeIsWon);
        }
        self.sometimes(self.words.if_let, 25).then(|| {
            block.reads = Value::Found;
            match self.sometimes(place.payload != Payload::None, 40) {
                true => Condition::AmountIsMiddling,
                false => Condition::Finds(self.tag(), self.variable(place)),
            }
        })
    }

    pub(super) fn pattern(&mut self) -> Pattern {
        if self.sparsely(75) {
            return Pattern::AnyOf(vec![Part::Leaf(self.leaf())]);
        }
        let mut data_leaves = self.machine.data_leaves();
        if self.sometimes(!data_leaves.is_empty(), 35) {
            self.random.shuffle(&mut data_leaves);
            data_leaves.truncate(self.random.between(1, 2));
            return Pattern::AnyOf(data_leaves.into_iter().map(Part::Leaf).collect());
        }
        if self.sometimes(self.words.parent_clocks, 20)
            && let Some(parent) = self.parent()
        {
            return Pattern::AnyOf(vec![Part::Parent(parent)]);
        }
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

    pub(super) fn timer(&mut self, pattern: &Pattern, place: Place) -> Option<Timer> {
        let has_clock = match pattern {
            Pattern::Wildcard => true,
            Pattern::AnyOf(parts) => match parts[..] {
                [Part::Parent(_)] => self.words.parent_clocks,
                _ => parts.iter().all(|part| matches!(part, Part::Leaf(_))),
            },
        };
        if self.sometimes(has_clock && self.words.every && place.is_tick, 35) {
            let literal = Value::Literal(self.random.pick(&[0, 1, 2, 2, 3, 5]));
            let variable = self.variable(place).steadied();
            Some(Timer::Every(self.random.pick(&[literal, literal, variable])))
        } else if self.sometimes(has_clock && self.words.timed, 25) {
            Some(self.window(place))
        } else if self.sometimes(has_clock && self.words.after, 40) {
            Some(Timer::After(self.duration(place).steadied()))
        } else {
            None
        }
    }

    pub(super) fn window(&mut self, place: Place) -> Timer {
        let mut end_between = |low, high| match self.random.percent(75) {
            true => Value::Literal(self.random.between(low, high) as u32),
            false => self.variable(place).steadied(),
        };
        let (start, end) = (end_between(0, 2), end_between(3, 5));
        Timer::During(
            self.random.pick(&[Some(start), Some(start), None]),
            self.random.pick(&[Bound::Excluded(end), Bound::Included(end), Bound::Unbounded]),
        )
    }
}

/// A binding that nothing uses would be a warning.
fn uses_parcel(condition: Option<Condition>, action: &Action) -> bool {
    matches!(
        condition,
        Some(Condition::Positive(Value::Parcel) | Condition::Finds(_, Value::Parcel))
    ) || matches!(
        action,
        Action::Run(_)
            | Action::Finish(Some(_))
            | Action::Done(Some(_))
            | Action::Go(_, Aim::WithData(_, Supply::Moved), _)
            | Action::Go(_, _, Some(Block { reads: Value::Parcel, .. }))
    )
}
