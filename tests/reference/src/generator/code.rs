//! The user's code in a declaration: blocks and expressions.

use super::Generator;
use super::arms::Place;
use crate::declaration::{Block, Condition, Figure, Payload, Reading, StateId, Value};

impl Generator<'_> {
    pub(super) fn block(&mut self, place: Place) -> Block {
        Block {
            tag: self.tag(),
            reads: self.variable(place),
            bumps: self.state_with_counter(),
            may_trip: false,
        }
    }

    pub(super) fn condition(&mut self, place: Place) -> Condition {
        Condition::Positive(self.variable(place))
    }

    /// A condition that holds half of the time.
    pub(super) fn coin(&mut self) -> Condition {
        Condition::Positive(Value::Die(self.die()))
    }

    /// A time for a timer or `buffer`.
    pub(super) fn duration(&mut self, place: Place) -> Value {
        if self.random.percent(60) {
            Value::Literal(self.random.pick(&[0, 0, 1, 2, 3, 6, u32::MAX]))
        } else {
            self.variable(place)
        }
    }

    /// One of these literals, or a variable.
    pub(super) fn reading(&mut self, literals: &[u32]) -> Reading {
        let literal = Value::Literal(self.random.pick(literals));
        let variable = self.variable(Place::OUTSIDE_ARMS);
        Reading { tag: self.tag(), value: self.random.pick(&[literal, variable]) }
    }

    /// Few values, so that scores often tie.
    pub(super) fn tame_figure(&mut self) -> Figure {
        let literal = Figure::Literal(self.random.pick(&[0.5, 1.0, 1.5, 2.0]));
        let whole = Figure::Whole(self.reading(&[1, 2, 3]));
        self.random.pick(&[literal, whole, whole])
    }

    pub(super) fn figure(&mut self) -> Figure {
        if self.random.percent(45) { Figure::Wild(self.tag()) } else { self.tame_figure() }
    }

    /// An expression that reads `self`, the context, or whatever else is in scope.
    pub(super) fn variable(&mut self, place: Place) -> Value {
        if self.sometimes(place.has_parcel, 50) {
            return Value::Parcel;
        }
        if self.sometimes(place.has_prize, 50) {
            return Value::Prize;
        }
        let mut choices = vec![Value::Die(self.die())];
        choices.extend(self.state_with_counter().map(Value::Runs));
        choices.extend(match place.payload {
            Payload::None => &[][..],
            Payload::Amount => &[Value::Amount],
            _ => &[Value::Amount, Value::LabelLength],
        });
        if place.is_arm && self.machine.timed.is_some_and(|timed| timed.is_named) {
            choices.push(self.random.pick(&[Value::Elapsed, Value::Step]));
        }
        if self.sometimes(!self.machine.inner.is_empty(), 50) {
            let inner: Vec<_> = self.machine.inner_ids().collect();
            choices.push(Value::InnerLeaf(self.random.pick(&inner)));
        }
        self.random.pick(&choices)
    }

    pub(super) fn die(&mut self) -> u32 {
        self.random.below(100) as u32
    }

    pub(super) fn tag(&mut self) -> u32 {
        self.tags += 1;
        self.tags
    }

    fn state_with_counter(&mut self) -> Option<StateId> {
        let index = self.random.below(self.machine.states.len());
        (!self.machine.states[index].is_unit).then_some(StateId(index))
    }
}

impl Value {
    /// This value, or another in its place if code that runs during a call could change it.
    pub(super) fn steadied(self) -> Self {
        match self {
            Self::Literal(_) | Self::Amount | Self::LabelLength => self,
            Self::Die(die) => Self::Steady(die),
            Self::Runs(state) => Self::Steady(state.0 as u32),
            _ => Self::Steady(0),
        }
    }
}
