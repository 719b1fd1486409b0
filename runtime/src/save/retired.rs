//! Lets a save have the fields of states that are gone, while any other unknown field is an error.

use core::fmt;

use serde::de::{
    self, DeserializeSeed, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserialize, Deserializer};

use super::fields::{Lookup, Name, Names};
use crate::storage::layout::Layout;

/// Loads the states struct of the machine whose ids are `I`.
pub fn without_retired<'de, I: Layout, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(Skipping {
        inner: deserializer,
        known: Known { fields: &[], retired: I::RETIRED },
    })
}

/// A deserializer, its visitor, or that visitor's map, less the retired fields.
struct Skipping<T> {
    inner: T,
    known: Known,
}

#[derive(Clone, Copy)]
struct Known {
    fields: Names,
    retired: Names,
}

impl Lookup for Known {
    /// `None` for a field that is retired.
    type Found = Option<&'static str>;

    fn fields(&self) -> Names {
        self.fields
    }

    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E> {
        match self.fields.find(name) {
            Ok(index) => Ok(Some(self.fields[index])),
            Err(_) if self.retired.contains(&name) => Ok(None),
            Err(unknown) => Err(unknown),
        }
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Skipping<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let visitor = Skipping { inner: visitor, known: Known { fields, ..self.known } };
        self.inner.deserialize_struct(name, fields, visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Skipping<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Skipping { inner: map, known: self.known })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(values)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Skipping<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(field) = self.inner.next_key_seed(Name(self.known))? {
            match field {
                Some(field) => return seed.deserialize(field.into_deserializer()).map(Some),
                None => _ = self.inner.next_value::<IgnoredAny>()?,
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.inner.next_value_seed(seed)
    }
}
