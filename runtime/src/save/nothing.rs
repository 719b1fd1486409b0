//! Values that hold nothing, which not every format can write.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

/// Writes a `()` state. TOML has no unit, but can leave out a `None`.
pub fn save_unit<S: Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_none()
    } else {
        serializer.serialize_unit()
    }
}

pub fn load_unit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    if deserializer.is_human_readable() {
        Blank::deserialize(deserializer).map(|Blank| ())
    } else {
        <()>::deserialize(deserializer)
    }
}

/// A state with no fields, however it was written.
pub(super) struct Blank;

impl<'de> Deserialize<'de> for Blank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for Blank {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a state with no fields")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_none<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        match fields.next_element()? {
            Some(IgnoredAny) => Err(de::Error::invalid_type(de::Unexpected::Seq, &self)),
            None => Ok(self),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        match fields.next_key()? {
            Some(IgnoredAny) => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
            None => Ok(self),
        }
    }
}

/// Gives the `None` that a file has left out.
pub(crate) struct LeftOut<E>(pub(crate) PhantomData<E>);

impl<'de, E: de::Error> Deserializer<'de> for LeftOut<E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        visitor.visit_none()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, E> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
