//! What a declaration says that depends on no state's type.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::RangeInclusive;

use super::{Answer, Place};
use crate::{Id, Target};

/// Implemented on a machine's id enum, which unlike the machine is never generic.
pub trait Layout: Id {
    type Target: Target<StateId = Self>;
    /// `u8`, or `u16` if a watcher's number may need it.
    type Status: Bits;
    /// `u32`, or `()` if the machine keeps no time.
    type Clock: Clock;
    /// One entry for each of `RESUMED`.
    type History: Array<Option<Place<Self>>>;
    /// Room for the longest list of candidates.
    type Answers: Array<Answer>;

    const INITIAL: Self::Target;
    /// The auto multis.
    const WATCHERS: &'static [Self::Target] = &[];
    /// The parents that some arm resumes.
    const RESUMED: &'static [Resumable<Self>] = &[];

    /// Offers the target's candidates in order, up to the first that is taken.
    fn choose(target: Self::Target, chooser: &mut impl Chooser<Self>) -> bool;
}

/// Says whether it takes a candidate.
pub trait Chooser<I: Layout> {
    /// A leaf that was asked for by its own name.
    fn leaf(&mut self, leaf: I) -> bool;

    /// A candidate of a multi, with the outermost auto multi on the way to it.
    fn member(&mut self, leaf: I, watcher: Option<I::Target>) -> bool;
}

/// A parent. Its leaves are neighbours in the id enum.
pub struct Resumable<I> {
    pub name: &'static str,
    pub leaves: RangeInclusive<I>,
}

/// What every part of a position is, so that a machine may derive any of these.
pub trait Plain: Copy + Eq + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Eq + Hash + Debug + Send + Sync + 'static> Plain for T {}

pub trait Bits: Plain {
    const ZERO: Self;

    fn pack(bits: u16) -> Self;
    fn unpack(self) -> u16;
}

impl Bits for u8 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn pack(bits: u16) -> Self {
        bits as Self
    }

    #[inline(always)]
    fn unpack(self) -> u16 {
        self as u16
    }
}

impl Bits for u16 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn pack(bits: u16) -> Self {
        bits
    }

    #[inline(always)]
    fn unpack(self) -> u16 {
        self
    }
}

pub trait Clock: Plain {
    const ZERO: Self;
    fn showing(elapsed: u32) -> Self;
    fn read(self) -> Option<u32>;
}

impl Clock for () {
    const ZERO: Self = ();

    fn showing(_: u32) {}

    fn read(self) -> Option<u32> {
        None
    }
}

impl Clock for u32 {
    const ZERO: Self = 0;

    fn showing(elapsed: u32) -> Self {
        elapsed
    }

    fn read(self) -> Option<u32> {
        Some(self)
    }
}

/// An array whose length the declaration decides.
pub trait Array<T>: Plain {
    fn filled(item: T) -> Self;
    fn as_slice(&self) -> &[T];
    fn as_mut_slice(&mut self) -> &mut [T];
}

impl<T: Plain, const N: usize> Array<T> for [T; N] {
    #[inline(always)]
    fn filled(item: T) -> Self {
        [item; N]
    }

    #[inline(always)]
    fn as_slice(&self) -> &[T] {
        self
    }

    #[inline(always)]
    fn as_mut_slice(&mut self) -> &mut [T] {
        self
    }
}
