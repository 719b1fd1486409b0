//! Reads a setting that is a float from the words "inf", "-inf" and "NaN" too.

use core::fmt;

use serde::Deserializer;
use serde::de::{self, Unexpected, Visitor};

use crate::save::forward::{Names, Shallow, forward, forward_most, forward_values};

/// A deserializer of text, or the visitor of a float or an option.
pub(super) struct Floats<T> {
    pub(super) inner: T,
}

impl<T> Shallow for Floats<T> {}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Floats<D> {
    type Error = D::Error;

    fn deserialize_f32<V: Visitor<'de>>(self, inner: V) -> Result<V::Value, D::Error> {
        self.deserialize_f64(inner)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, inner: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(Floats { inner })
    }

    fn deserialize_option<V: Visitor<'de>>(self, inner: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_option(Floats { inner })
    }

    forward_most!();
    forward! {
        deserialize_struct(name: &'static str, fields: Names)
        deserialize_enum(name: &'static str, variants: Names)
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Floats<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    forward_values! {
        visit_f32(value: f32) visit_f64(value: f64) visit_i64(value: i64) visit_u64(value: u64)
        visit_none() visit_unit()
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<V::Value, E> {
        match word.parse::<f64>() {
            Ok(value) if matches!(word, "inf" | "-inf" | "NaN") => self.inner.visit_f64(value),
            _ => Err(E::invalid_type(Unexpected::Str(word), &self)),
        }
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(Floats { inner })
    }
}
