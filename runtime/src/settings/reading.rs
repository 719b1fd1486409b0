//! Reads settings into the fields that have them.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::fields::{Look, Pair, Settings, present};
use super::floats::Floats;
use super::spelling::nearest;
use super::writing::UNSET;
use crate::save::nothing::LeftOut;
use crate::save::{Lookup, Name, refuse};

/// A field that is `setting(nested)`. All uses go by one path, so that a type with no settings is one error.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no settings to nest",
    note = "give it `#[derive(CharacterState)]`, or write plain `setting` for a value that serde can read"
)]
pub trait Nested {
    fn look_at_all<L: Look>(look: L, settings: &Self) -> L::Output;
    fn read_all<'de, D: Deserializer<'de>>(settings: &mut Self, from: D) -> Result<(), D::Error>;
    fn pair_all<S: Settings>(pair: &mut Pair<'_>, index: usize, own: &mut Self, default: &mut Self);
}

#[diagnostic::do_not_recommend]
impl<S: Settings> Nested for S {
    fn look_at_all<L: Look>(look: L, settings: &S) -> L::Output {
        look.group(settings)
    }

    fn read_all<'de, D: Deserializer<'de>>(settings: &mut S, from: D) -> Result<(), D::Error> {
        read_group(settings, from)
    }

    fn pair_all<O: Settings>(pair: &mut Pair<'_>, index: usize, own: &mut S, default: &mut S) {
        pair.groups::<O, S>(index, own, default);
    }
}

pub fn read_value<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: &mut T,
    deserializer: D,
) -> Result<(), D::Error> {
    *field = if deserializer.is_human_readable() {
        T::deserialize(Floats { inner: deserializer })?
    } else {
        T::deserialize(deserializer)?
    };
    Ok(())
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
        let mut seen = Seen::NONE;
        while let Some(key) = map.next_key_seed(Name(Key(&*self.0)))? {
            match key {
                Some(index) => {
                    map.next_value_seed(Field(self.0, seen.first_time::<S, _>(index)?))?
                }
                None => map.next_value_seed(Unset(self.0, &mut seen))?,
            }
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

/// A bit for each of the most states, and as many inner machines, that a machine can have.
struct Seen([u128; 64]);

impl Seen {
    const NONE: Self = Self([0; 64]);

    fn first_time<S: Settings, E: de::Error>(&mut self, index: usize) -> Result<usize, E> {
        if let Some(bits) = self.0.get_mut(index / 128) {
            if *bits & 1 << (index % 128) != 0 {
                return Err(E::duplicate_field(S::NAMES[index]));
            }
            *bits |= 1 << (index % 128);
        }
        Ok(index)
    }
}

fn index_of<S: Settings, E: de::Error>(settings: &S, name: &str) -> Result<usize, E> {
    let mut names =
        present(settings).map(|(index, known)| (known, index)).chain(S::ALIASES.iter().copied());
    if let Some((_, index)) = names
        .find(|&(known, index)| known == name && present(settings).any(|(own, _)| own == index))
    {
        return Ok(index);
    }
    let owner = S::NAME;
    match nearest(name, present(settings).map(|(_, known)| known)) {
        _ if S::NAMES.contains(&name) => refuse!("`{name}` has no settings"),
        Some(nearest) => refuse!("`{owner}` has no setting `{name}`; did you mean `{nearest}`?"),
        None if present(settings).next().is_none() => {
            refuse!("`{owner}` has no settings, so `{name}` is unknown")
        }
        None => refuse!("`{owner}` has no setting `{name}`"),
    }
}

struct Key<'a, S>(&'a S);

impl<S: Settings> Lookup for Key<'_, S> {
    /// `None` for the list of those that are unset.
    type Found = Option<usize>;

    const IS_FIELD: bool = true;

    fn find<E: de::Error>(self, name: &str) -> Result<Option<usize>, E> {
        (name != UNSET || S::NAMES.contains(&UNSET)).then(|| index_of(self.0, name)).transpose()
    }

    fn name_of(&mut self, number: usize) -> Option<&'static str> {
        present(self.0).nth(number).map(|(_, name)| name)
    }
}

/// Sets each setting in the list to `None`.
struct Unset<'a, S>(&'a mut S, &'a mut Seen);

impl<'de, S: Settings> DeserializeSeed<'de> for Unset<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, list: D) -> Result<(), D::Error> {
        list.deserialize_seq(self)
    }
}

impl<'de, S: Settings> Visitor<'de> for Unset<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of the settings that are `None`")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<(), A::Error> {
        while names.next_element_seed(Name(&mut self))?.is_some() {}
        Ok(())
    }
}

impl<S: Settings> Lookup for &mut Unset<'_, S> {
    type Found = ();

    fn find<E: de::Error>(self, name: &str) -> Result<(), E> {
        let index = self.1.first_time::<S, E>(index_of(&*self.0, name)?)?;
        S::edit(self.0, index, LeftOut::<E>(PhantomData))
            .or_else(|_| refuse!("`{name}` cannot be unset, since it is not an `Option`"))
    }
}

struct Field<'a, S>(&'a mut S, usize);

impl<'de, S: Settings> DeserializeSeed<'de> for Field<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        S::edit(self.0, self.1, value)
    }
}
