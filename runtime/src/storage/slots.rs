//! Where buffered events are kept.

use core::num::NonZeroU32;

use super::stores::Nothing;

/// The enum of a machine's buffered events.
pub trait Buffered {
    /// The name and the slot of each, in the order of their declarations.
    const EVENTS: &'static [(&'static str, usize)];

    /// Its index in `EVENTS`.
    fn number(event: &Self) -> usize;
}

impl Buffered for Nothing {
    const EVENTS: &'static [(&'static str, usize)] = &[];

    fn number(event: &Self) -> usize {
        match *event {}
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kept<E> {
    pub event: E,
    pub(crate) time_left: NonZeroU32,
}

impl<E: Buffered> Kept<E> {
    pub(crate) fn name(&self) -> &'static str {
        E::EVENTS.get(E::number(&self.event)).map_or("", |&(name, _)| name)
    }
}

/// The one slot that buffered events share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot<E>(pub Option<Kept<E>>);

impl<E> Slot<E> {
    #[inline(always)]
    pub const fn is_buffering(&self) -> bool {
        matches!(self, Self(Some(_)))
    }
}

/// The slots of a machine in which some event is buffered `apart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Apart<E, const N: usize>(pub [Option<Kept<E>>; N]);

impl<E, const N: usize> Apart<E, N> {
    #[inline]
    pub const fn is_buffering(&self) -> bool {
        let mut slots = self.0.as_slice();
        while let [None, rest @ ..] = slots {
            slots = rest;
        }
        !slots.is_empty()
    }
}

/// A [`Slot`], an [`Apart`], or [`NoSlots`].
pub trait Slots: Sized {
    type Event: Buffered;

    const EMPTY: Self;
    const EXISTS: bool = true;
    const IS_APART: bool = false;

    fn all(&self) -> &[Option<Kept<Self::Event>>];
    fn all_mut(&mut self) -> &mut [Option<Kept<Self::Event>>];

    /// The slot that the event is kept in.
    #[cfg(feature = "serde")]
    fn of(&mut self, event: &Self::Event) -> Option<&mut Option<Kept<Self::Event>>> {
        self.all_mut().get_mut(Self::Event::EVENTS.get(Buffered::number(event))?.1)
    }
}

/// For a machine with no buffer. It needs no field to live in: `&mut []` is one.
pub type NoSlots = [(); 0];

impl Slots for NoSlots {
    type Event = Nothing;

    const EMPTY: Self = [];
    const EXISTS: bool = false;

    fn all(&self) -> &[Option<Kept<Nothing>>] {
        &[]
    }

    fn all_mut(&mut self) -> &mut [Option<Kept<Nothing>>] {
        &mut []
    }
}

impl<E: Buffered> Slots for Slot<E> {
    type Event = E;

    const EMPTY: Self = Self(None);

    #[inline(always)]
    fn all(&self) -> &[Option<Kept<E>>] {
        core::slice::from_ref(&self.0)
    }

    #[inline(always)]
    fn all_mut(&mut self) -> &mut [Option<Kept<E>>] {
        core::slice::from_mut(&mut self.0)
    }
}

impl<E: Buffered, const N: usize> Slots for Apart<E, N> {
    type Event = E;

    const EMPTY: Self = Self([const { None }; N]);
    const IS_APART: bool = true;

    #[inline(always)]
    fn all(&self) -> &[Option<Kept<E>>] {
        &self.0
    }

    #[inline(always)]
    fn all_mut(&mut self) -> &mut [Option<Kept<E>>] {
        &mut self.0
    }
}
