//! Reads a state that a patch may have given its first fields.

use core::{fmt, iter};

use serde::Deserializer;
use serde::de::value::MapDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};

use super::forward::{Names, Shallow, forward, forward_most};

/// A deserializer, or its visitor, to which a `()` state is a struct with no fields.
pub(super) struct Grown<T> {
    pub(super) inner: T,
}

impl<D> Shallow for Grown<D> {}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Grown<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(Grown { inner: visitor })
    }

    forward_most!();
    forward! {
        deserialize_f32 deserialize_f64 deserialize_option
        deserialize_enum(name: &'static str, variants: Names)
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Grown<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_unit<E: de::Error>(self) -> Result<V::Value, E> {
        self.inner.visit_map(MapDeserializer::new(iter::empty::<((), ())>()))
    }

    fn visit_none<E: de::Error>(self) -> Result<V::Value, E> {
        self.visit_unit()
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(fields)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(fields)
    }
}
