//! What generated code implements and calls for settings.

pub use serde::de::DeserializeOwned;
pub use serde::{Deserialize, Deserializer, Serialize};

pub use super::reading::{read_group, read_value};
pub use super::{SettingInfo, Tunable};
use crate::__private::Limits;

/// A state, or a machine's states struct. Its fields go by their index in `NAMES`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no settings to nest",
    note = "give it `#[derive(CharacterState)]`, or write plain `setting` for a value that serde can read"
)]
pub trait Settings: Sized {
    const NAME: &'static str = "";
    const NAMES: &'static [&'static str] = &[];

    /// These two are reached by one path, so that a type with no settings is one error.
    fn look_at_all<L: Look>(look: L, settings: &Self) -> L::Output {
        look.group(settings)
    }

    fn read_all<'de, D: Deserializer<'de>>(settings: &mut Self, from: D) -> Result<(), D::Error> {
        read_group(settings, from)
    }

    fn look<L: Look>(&self, _index: usize, look: L) -> L::Output {
        look.group(&())
    }

    fn edit<'de, D: Deserializer<'de>>(&mut self, _index: usize, _: D) -> Result<(), D::Error> {
        Ok(())
    }
}

impl Settings for () {}

/// Something to do with one field.
pub trait Look {
    type Output;

    fn value<T: Serialize>(
        self,
        value: &T,
        docs: &'static str,
        range: (Option<f64>, Option<f64>),
    ) -> Self::Output;

    fn group<S: Settings>(self, settings: &S) -> Self::Output;
}

/// Finds an inner machine's settings. If it is not `Tunable`, the calls fall back on [`Untuned`].
pub struct Inner<R>(pub R);

impl<'a, M: Tunable> Inner<&'a M> {
    pub fn tuned(self) -> &'a M::States {
        self.0.states()
    }
}

impl<'a, M: Tunable> Inner<&'a mut M> {
    pub fn tuned_mut(self, _: &mut ()) -> &'a mut M::States {
        self.0.states_mut()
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
