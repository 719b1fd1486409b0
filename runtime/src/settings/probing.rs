//! Calls that mean one thing for a type that has settings or a default, or is a number, and nothing for any other.

use core::marker::PhantomData;

use super::fields::Settings;
use super::tunable::Tunable;
use crate::range::Limits;

/// Finds an inner machine's settings. If it is not `Tunable`, the calls fall back on [`Untuned`].
pub struct Inner<R>(pub R);

impl<'a, M: Tunable> Inner<&'a M> {
    pub fn tuned(self) -> &'a impl Settings {
        M::__settings(self.0.states())
    }
}

impl<'a, M: Tunable> Inner<&'a mut M> {
    pub fn tuned_mut(self, _: &'a mut ()) -> &'a mut impl Settings {
        M::__settings_mut(self.0.states_mut())
    }
}

pub trait Untuned: Sized {
    fn tuned(self) -> &'static () {
        &()
    }

    fn tuned_mut(self, none: &mut ()) -> &mut () {
        none
    }
}

impl<R> Untuned for Inner<R> {}

/// The ends of a field's range. If they are not numbers, the call falls back on [`NotNumbers`].
pub struct Ends<T>(Option<T>, Option<T>);

pub fn ends<T>(_field: &T, range: impl Limits<T>) -> Ends<T> {
    let (lower, upper) = range.ends();
    Ends(lower, upper)
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Ends<$number> {
            pub fn numbers(self) -> (Option<f64>, Option<f64>) {
                (self.0.map(|end| end as f64), self.1.map(|end| end as f64))
            }
        }
    )*};
}

numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);

pub trait NotNumbers: Sized {
    fn numbers(self) -> (Option<f64>, Option<f64>) {
        (None, None)
    }
}

impl<T> NotNumbers for Ends<T> {}

/// Finds a type's default. If it has none, the call falls back on [`NoDefault`].
pub struct DefaultOf<T>(pub PhantomData<T>);

impl<T: Default> DefaultOf<T> {
    pub fn value(self) -> Option<T> {
        Some(T::default())
    }
}

pub trait NoDefault<T>: Sized {
    fn value(self) -> Option<T> {
        None
    }
}

impl<T> NoDefault<T> for DefaultOf<T> {}
