//! The one slot for an event with a `buffer`.

use core::num::NonZeroU32;

use crate::{Change, Machine, Outcome};

/// What the arms of a buffered event made of it.
pub enum Delivery<M: Machine> {
    /// It changed the state, ran a lone block or finished the state.
    Spent(Outcome<M>),
    Unspent(Outcome<M>),
}

impl<M: Machine> Delivery<M> {
    pub const SPENT: Self = Self::Spent(Outcome::Unchanged);
    pub const WAIT: Self = Self::Unspent(Outcome::Unchanged);

    #[inline(always)]
    pub const fn of(outcome: Outcome<M>) -> Self {
        if outcome.is_changed() { Self::Spent(outcome) } else { Self::Unspent(outcome) }
    }
}

/// The kept event, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Slot<E>(pub Option<Kept<E>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Kept<E> {
    pub event: E,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::save::time_left"))]
    time_left: NonZeroU32,
}

impl<E> Slot<E> {
    pub const EMPTY: Self = Self(None);

    /// Keeps an unspent event. With no time to keep it for, the arm's own outcome stands.
    #[inline]
    pub fn keep<M: Machine>(&mut self, time: u32, event: E, outcome: Outcome<M>) -> Outcome<M> {
        let Some(time_left) = NonZeroU32::new(time) else { return outcome };
        self.0 = Some(Kept { event, time_left });
        Outcome::Buffered
    }

    /// Ends a tick's try of the kept event.
    #[inline]
    pub fn settle<M: Machine>(&mut self, delivery: Delivery<M>, step: u32) -> Option<Change<M>> {
        let Delivery::Spent(outcome) = delivery else {
            self.age(step);
            return None;
        };
        self.0 = None;
        outcome.change()
    }

    #[inline(always)]
    pub fn age(&mut self, step: u32) {
        if let Some(kept) = &mut self.0 {
            match NonZeroU32::new(kept.time_left.get().saturating_sub(step)) {
                Some(time_left) => kept.time_left = time_left,
                None => self.0 = None,
            }
        }
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is the payload of a buffered event, so it must be `Clone`",
    label = "each try of a kept event needs a copy of its own",
    note = "add `#[derive(Clone)]` to it, or remove the `buffer`"
)]
pub trait BufferedPayload: Sized {
    fn copy(&self) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Clone> BufferedPayload for T {
    #[inline(always)]
    fn copy(&self) -> Self {
        self.clone()
    }
}
