//! Reads settings into the fields that have them.

use core::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::fields::{Look, Settings, present};
use super::spelling::nearest;
use crate::save::{Lookup, Name, refuse};

/// A field that is `setting(nested)`. Both uses go by one path, so that a type with no settings is one error.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no settings to nest",
    note = "give it `#[derive(CharacterState)]`, or write plain `setting` for a value that serde can read"
)]
pub trait Nested {
    fn look_at_all<L: Look>(look: L, settings: &Self) -> L::Output;
    fn read_all<'de, D: Deserializer<'de>>(settings: &mut Self, from: D) -> Result<(), D::Error>;
}

#[diagnostic::do_not_recommend]
impl<S: Settings> Nested for S {
    fn look_at_all<L: Look>(look: L, settings: &S) -> L::Output {
        look.group(settings)
    }

    fn read_all<'de, D: Deserializer<'de>>(settings: &mut S, from: D) -> Result<(), D::Error> {
        read_group(settings, from)
    }
}

pub fn read_value<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: &mut T,
    deserializer: D,
) -> Result<(), D::Error> {
    T::deserialize(deserializer).map(|value| *field = value)
}

pub fn read_group<'de, S: Settings, D: Deserializer<'de>>(
    settings: &mut S,
    deserializer: D,
) -> Result<(), D::Error> {
    deserializer.deserialize_struct(S::NAME, S::NAMES, Group(settings))
}

struct Group<'a, S>(&'a mut S);

impl<'de, S: Settings> Visitor<'de> for Group<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the settings of `{}`, by name", S::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        // A bit for each of the most states, and as many inner machines, that a machine can have.
        let mut seen = [0_u128; 64];
        while let Some(index) = map.next_key_seed(Name(Key(&*self.0)))? {
            if let Some(bits) = seen.get_mut(index / 128) {
                if *bits & 1 << (index % 128) != 0 {
                    return Err(de::Error::duplicate_field(S::NAMES[index]));
                }
                *bits |= 1 << (index % 128);
            }
            map.next_value_seed(Field(self.0, index))?;
        }
        Ok(())
    }

    /// A positional format has every setting, in order.
    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<(), A::Error> {
        let mut count = 0;
        while let Some((index, _)) = { present(&*self.0).nth(count) } {
            if values.next_element_seed(Field(self.0, index))?.is_none() {
                return Err(de::Error::invalid_length(count, &self));
            }
            count += 1;
        }
        Ok(())
    }
}

struct Key<'a, S>(&'a S);

impl<S: Settings> Lookup for Key<'_, S> {
    type Found = usize;

    fn fields(&self) -> &'static [&'static str] {
        S::NAMES
    }

    fn find<E: de::Error>(self, name: &str) -> Result<usize, E> {
        if let Some((index, _)) = present(self.0).find(|&(_, known)| known == name) {
            return Ok(index);
        }
        match nearest(name, present(self.0).map(|(_, known)| known)) {
            _ if S::NAMES.contains(&name) => refuse!("`{name}` has no settings"),
            Some(nearest) => {
                refuse!("`{}` has no setting `{name}`; did you mean `{nearest}`?", S::NAME)
            }
            None => refuse!("`{}` has no settings, so `{name}` is unknown", S::NAME),
        }
    }
}

struct Field<'a, S>(&'a mut S, usize);

impl<'de, S: Settings> DeserializeSeed<'de> for Field<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        S::edit(self.0, self.1, value)
    }
}
