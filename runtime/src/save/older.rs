//! Opens positional saves that were written before saves began with a fingerprint.

use core::fmt;

use serde::de::{DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::forward::{Names, forward, forward_most, forward_values};

/// Loads a postcard or bincode save of format 1 or 2, which has no fingerprint.
///
/// `T` is a machine, or any type of yours that has machines somewhere inside it. Such a save does not
/// say what it is, so use this only where you know that it is an older one, and that the declarations
/// are as they were then.
///
/// ```
/// use multistate::{OlderSave, state_machine};
///
/// state_machine! {
///     #[derive(serde::Deserialize)]
///     machine Door {
///         states { Shut: (), Open: () }
///         default Shut;
///     }
/// }
///
/// let OlderSave::<Door>(door) = postcard::from_bytes(&[1, 0, 0, 0, 0]).unwrap();
/// assert_eq!(door.current(), DoorStateId::Open);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OlderSave<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OlderSave<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(older(deserializer)).map(Self)
    }
}

/// Hands everything on at any depth, but hints that each list is empty. A machine knows an older save
/// by its few fields, and any other type takes the hint only for the room that it sets aside.
struct Older<T> {
    inner: T,
}

const fn older<T>(inner: T) -> Older<T> {
    Older { inner }
}

impl<T> Older<T> {
    const fn wrap<V>(visitor: V) -> Older<V> {
        older(visitor)
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Older<D> {
    type Error = D::Error;

    forward_most!();
    forward! {
        deserialize_f32 deserialize_f64 deserialize_option
        deserialize_struct(name: &'static str, fields: Names)
        deserialize_enum(name: &'static str, variants: Names)
    }
}

macro_rules! containers {
    ($($method:ident($access:ident))*) => {$(
        fn $method<A: $access<'de>>(self, access: A) -> Result<V::Value, A::Error> {
            self.inner.$method(older(access))
        }
    )*};
}

// With no allocator an owned string cannot be named. Serde lends it to `visit_str`.
impl<'de, V: Visitor<'de>> Visitor<'de> for Older<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    forward_values! {
        visit_bool(value: bool) visit_char(value: char) visit_f32(value: f32) visit_f64(value: f64)
        visit_i8(value: i8) visit_i16(value: i16) visit_i32(value: i32) visit_i64(value: i64)
        visit_u8(value: u8) visit_u16(value: u16) visit_u32(value: u32) visit_u64(value: u64)
        visit_i128(value: i128) visit_u128(value: u128) visit_none() visit_unit()
        visit_str(value: &str) visit_borrowed_str(value: &'de str)
        visit_bytes(value: &[u8]) visit_borrowed_bytes(value: &'de [u8])
    }

    containers! {
        visit_some(Deserializer) visit_newtype_struct(Deserializer)
        visit_seq(SeqAccess) visit_map(MapAccess) visit_enum(EnumAccess)
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Older<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(older(deserializer))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Older<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.inner.next_element_seed(older(seed))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(0)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Older<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.inner.next_key_seed(older(seed))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.inner.next_value_seed(older(seed))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(0)
    }
}

impl<'de, A: EnumAccess<'de>> EnumAccess<'de> for Older<A> {
    type Error = A::Error;
    type Variant = Older<A::Variant>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), A::Error> {
        self.inner.variant_seed(seed).map(|(name, parts)| (name, older(parts)))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for Older<A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        self.inner.unit_variant()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.inner.newtype_variant_seed(older(seed))
    }

    forward! { tuple_variant(length: usize) struct_variant(fields: Names) }
}
