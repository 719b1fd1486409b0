//! The parts of a position whose type the declaration picks. An unused part is `()`, and takes no room.

use core::fmt::Debug;
use core::hash::Hash;

/// What every such part is, so that a machine may derive any of these.
pub trait Plain: Copy + Eq + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Eq + Hash + Debug + Send + Sync + 'static> Plain for T {}

/// An integer that holds a status.
pub trait Bits: Plain {
    const CLEAR: Self;

    fn pack(bits: u32) -> Self;
    fn unpack(self) -> u32;
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const CLEAR: Self = 0;

            #[inline(always)]
            fn pack(bits: u32) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn unpack(self) -> u32 {
                self as u32
            }
        }
    )*};
}

bits!(u8, u16, u32);

/// Declares a trait for a number that a machine may do without. It then reads as 0.
macro_rules! optional_number {
    ($name:ident, $number:ty) => {
        pub trait $name: Plain {
            const EXISTS: bool;
            const ZERO: Self;

            fn showing(value: $number) -> Self;
            fn read(self) -> $number;
        }

        impl $name for () {
            const EXISTS: bool = false;
            const ZERO: Self = ();

            #[inline(always)]
            fn showing(_: $number) {}

            #[inline(always)]
            fn read(self) -> $number {
                0
            }
        }

        impl $name for $number {
            const EXISTS: bool = true;
            const ZERO: Self = 0;

            #[inline(always)]
            fn showing(value: Self) -> Self {
                value
            }

            #[inline(always)]
            fn read(self) -> Self {
                self
            }
        }
    };
}

optional_number!(Clock, u32);
optional_number!(Dice, u64);

/// An array whose length the declaration decides. `()` is the empty one, with no alignment.
pub trait Array<T>: Plain {
    const LENGTH: usize;

    fn filled(item: T) -> Self;
    fn as_slice(&self) -> &[T];
    fn as_mut_slice(&mut self) -> &mut [T];
}

impl<T: Plain, const N: usize> Array<T> for [T; N] {
    const LENGTH: usize = N;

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

impl<T> Array<T> for () {
    const LENGTH: usize = 0;

    #[inline(always)]
    fn filled(_: T) {}

    #[inline(always)]
    fn as_slice(&self) -> &[T] {
        &[]
    }

    #[inline(always)]
    fn as_mut_slice(&mut self) -> &mut [T] {
        &mut []
    }
}

/// A machine's struct of cooldowns.
pub trait Cooldowns: Plain {
    const ZERO: Self;
    /// The name and the field of each state that has one.
    const STATES: &'static [[&'static str; 2]];

    /// The time left for the state with this index in `STATES`.
    fn of(&mut self, state: usize) -> &mut u32;
}

impl Cooldowns for () {
    const ZERO: Self = ();
    const STATES: &'static [[&'static str; 2]] = &[];

    fn of(&mut self, _: usize) -> &mut u32 {
        unreachable!("no state has a cooldown")
    }
}

/// The room for the current leaf's data: an `Option` of the machine's own enum, or `()`.
pub trait Data: Sized {
    type Held;

    const EXISTS: bool;
    const NONE: Self;

    /// The index of the leaf whose data this is.
    fn owner(&self) -> Option<usize>;
    fn held(&self) -> Option<&Self::Held>;
    fn holding(data: Self::Held) -> Self;
}

/// The data, the kept events or the result of a machine that has none.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Nothing {}

/// The enum with a variant for each leaf that holds data.
pub trait Owned {
    fn owner(data: &Self) -> usize;
}

impl Data for () {
    type Held = Nothing;

    const EXISTS: bool = false;
    const NONE: Self = ();

    #[inline(always)]
    fn owner(&self) -> Option<usize> {
        None
    }

    fn held(&self) -> Option<&Nothing> {
        None
    }

    fn holding(_: Nothing) {}
}

impl<D: Owned> Data for Option<D> {
    type Held = D;

    const EXISTS: bool = true;
    const NONE: Self = None;

    #[inline]
    fn owner(&self) -> Option<usize> {
        self.as_ref().map(D::owner)
    }

    fn held(&self) -> Option<&D> {
        self.as_ref()
    }

    fn holding(data: D) -> Self {
        Some(data)
    }
}
