//! Reads the states struct. It skips the fields of states that are gone, if those were retired or had
//! nothing in them, and notes which fields there were.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{
    self, DeserializeSeed, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserialize, Deserializer};

use super::fields::{Lookup, Name, refuse};
use super::forward::{Names, Shallow, forward, forward_most};
use super::grown::Grown;
use super::names::{Roll, Spelling, is_retired};
use super::nothing::Blank;
use super::oddity::{Oddity, Text};
use crate::storage::layout::Layout;

/// `fields` gets their names, if the format has any.
pub(super) fn read<'de, I: Layout, T: Deserialize<'de>, D: Deserializer<'de>>(
    inner: D,
    is_patched: bool,
    fields: &mut Option<Roll>,
    oddity: &mut Oddity,
) -> Result<T, D::Error> {
    let notes = Notes::<I> { known: &[], is_patched, fields, oddity, layout: PhantomData };
    let states = T::deserialize(Skipping { inner, notes })?;
    for &field in I::FILLED_IN {
        let is_there = fields.as_ref().is_none_or(|fields| fields.has_any_name_of::<I>(field));
        oddity.unless(is_there, format_args!("missing field `{field}`"));
    }
    Ok(states)
}

/// A deserializer, or its visitor.
struct Skipping<'a, I, T> {
    inner: T,
    notes: Notes<'a, I>,
}

struct Notes<'a, I> {
    known: Names,
    is_patched: bool,
    fields: &'a mut Option<Roll>,
    oddity: &'a mut Oddity,
    layout: PhantomData<I>,
}

impl<I> Lookup for &mut Notes<'_, I> {
    type Found = Result<&'static str, Text>;

    const IS_FIELD: bool = true;

    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E> {
        self.fields.iter_mut().for_each(|fields| fields.add(Spelling::of(name)));
        Ok(self.known.iter().copied().find(|&known| known == name).ok_or_else(|| Text::of(name)))
    }

    fn name_of(&mut self, number: usize) -> Option<&'static str> {
        self.known.get(number).copied()
    }
}

impl<I, D> Shallow for Skipping<'_, I, D> {}

impl<'de, I: Layout, D: Deserializer<'de>> Deserializer<'de> for Skipping<'_, I, D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        known: Names,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let visitor = Skipping { inner: visitor, notes: Notes { known, ..self.notes } };
        self.inner.deserialize_struct(name, known, visitor)
    }

    forward_most!();
    forward! {
        deserialize_f32 deserialize_f64 deserialize_option
        deserialize_enum(name: &'static str, variants: Names)
    }
}

impl<'de, I: Layout, V: Visitor<'de>> Visitor<'de> for Skipping<'_, I, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        *self.notes.fields = Some(Roll::EMPTY);
        self.inner.visit_map(Map { map, notes: self.notes, field: "" })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(values)
    }
}

struct Map<'a, I, A> {
    map: A,
    notes: Notes<'a, I>,
    /// The one whose value comes next.
    field: &'static str,
}

impl<'de, I: Layout, A: MapAccess<'de>> MapAccess<'de> for Map<'_, I, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(field) = self.map.next_key_seed(Name(&mut self.notes))? {
            match field {
                Ok(field) => {
                    self.field = field;
                    return seed.deserialize(field.into_deserializer()).map(Some);
                }
                Err(gone) if is_retired::<I>(gone.as_str()) => {
                    _ = self.map.next_value::<IgnoredAny>()?
                }
                Err(gone) if self.map.next_value::<Blank>().is_ok() => {
                    self.notes.oddity.note(format_args!("unknown field `{gone}`"));
                }
                Err(gone) => refuse!(
                    "unknown field `{gone}`; if that state is gone, list it as `retired`, and if it was renamed, give it an `alias`"
                ),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(InState {
            seed,
            field: self.field,
            is_patched: self.notes.is_patched,
        })
    }
}

/// Puts the state's field in front of its errors.
struct InState<S> {
    seed: S,
    field: &'static str,
    is_patched: bool,
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for InState<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<S::Value, D::Error> {
        let Self { seed, field, is_patched } = self;
        let state = if is_patched {
            seed.deserialize(Grown { inner: value })
        } else {
            seed.deserialize(value)
        };
        state.map_err(|error| de::Error::custom(format_args!("in `{field}`: {error}")))
    }
}
