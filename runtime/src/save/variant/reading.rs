//! Reads a variant that the enum may no longer have.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    self, DeserializeSeed, EnumAccess, IgnoredAny, IntoDeserializer, MapAccess, Unexpected,
    VariantAccess, Visitor,
};
use serde::{Deserialize, Deserializer};

use crate::save::forward::{Names, Shallow, forward, forward_most};
use crate::save::nothing::LeftOut;
use crate::save::oddity::Text;

#[derive(Clone, Copy)]
pub(in crate::save) enum Form {
    /// The format's own.
    Enum,
    Plain,
}

/// The value, or the name that it lacks.
pub(in crate::save) struct Variant<T>(pub(in crate::save) Result<T, Text>);

impl<'de, T: Deserialize<'de>> Variant<T> {
    pub(in crate::save) fn read<D: Deserializer<'de>>(
        inner: D,
        form: Form,
    ) -> Result<Self, D::Error> {
        let mut unknown = None;
        let value = T::deserialize(Lenient { inner, form, unknown: &mut unknown });
        unknown.map_or_else(|| value.map(Ok), |name| Ok(Err(name))).map(Self)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Variant<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer, Form::Enum)
    }
}

/// Reads past an unknown variant before it fails, so that the rest of the file can still be read.
struct Lenient<'a, D> {
    inner: D,
    form: Form,
    unknown: &'a mut Option<Text>,
}

impl<D> Shallow for Lenient<'_, D> {}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Lenient<'_, D> {
    type Error = D::Error;

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let choice = Choice { visitor, known: Known { variants, form: self.form } };
        let value = match self.form {
            Form::Enum => self.inner.deserialize_enum(name, variants, choice),
            Form::Plain => self.inner.deserialize_any(choice),
        };
        value?.map_err(|name| {
            de::Error::unknown_variant(self.unknown.insert(name).as_str(), variants)
        })
    }

    forward_most!();
    forward! {
        deserialize_f32 deserialize_f64 deserialize_option
        deserialize_struct(name: &'static str, fields: Names)
    }
}

struct Choice<V> {
    visitor: V,
    known: Known,
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Choice<V> {
    type Value = Result<V::Value, Text>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name, or a map from a name to a value")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Self::Value, A::Error> {
        match data.variant_seed(self.known)? {
            (Ok(key), parts) => self.visitor.visit_enum(Chosen { key, parts }).map(Ok),
            (Err(name), parts) => {
                // This fails, and reads nothing, if the variant has no value.
                _ = parts.newtype_variant::<IgnoredAny>();
                Ok(Err(name))
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        self.visit_enum(MapAccessDeserializer::new(map))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        match self.known.visit_str::<E>(name)? {
            Ok(key) => self.visitor.visit_enum(Chosen { key, parts: LeftOut(PhantomData) }).map(Ok),
            Err(name) => Ok(Err(name)),
        }
    }
}

#[derive(Clone, Copy)]
struct Known {
    variants: Names,
    form: Form,
}

enum Key {
    Name(&'static str),
    Number(u64),
}

impl<'de> DeserializeSeed<'de> for Known {
    type Value = Result<Key, Text>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        match self.form {
            Form::Enum => deserializer.deserialize_identifier(self),
            Form::Plain => deserializer.deserialize_str(self),
        }
    }
}

impl Visitor<'_> for Known {
    type Value = Result<Key, Text>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Ok(Key::Number(number)))
    }

    fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
        let known = self.variants.iter().find(|&&known| known == name);
        Ok(known.map(|known| Key::Name(known)).ok_or_else(|| Text::of(name)))
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<Self::Value, E> {
        self.visit_str(core::str::from_utf8(name).map_err(E::custom)?)
    }
}

/// A variant whose name has been read already.
struct Chosen<A> {
    key: Key,
    parts: A,
}

impl<'de, A: VariantAccess<'de>> EnumAccess<'de> for Chosen<A> {
    type Error = A::Error;
    type Variant = A;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, A), A::Error> {
        let key = match self.key {
            Key::Name(name) => seed.deserialize(name.into_deserializer()),
            Key::Number(number) => seed.deserialize(number.into_deserializer()),
        };
        key.map(|key| (key, self.parts))
    }
}

impl<'de, E: de::Error> VariantAccess<'de> for LeftOut<E> {
    type Error = E;

    fn unit_variant(self) -> Result<(), E> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, E> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, E> {
        Err(E::invalid_type(Unexpected::UnitVariant, &visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: Names, visitor: V) -> Result<V::Value, E> {
        self.tuple_variant(0, visitor)
    }
}
