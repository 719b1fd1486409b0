//! Structs whose list of fields depends on the machine, which serde's derive cannot write.

use core::fmt;
use core::marker::PhantomData;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::forward::Names;

/// Tells what a name in a file stands for.
pub(crate) trait Lookup: Sized {
    type Found;

    /// Whether the name is a struct's field, which a format may give by its number, or else a string.
    const IS_FIELD: bool = false;

    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E>;

    fn name_of(&mut self, _number: usize) -> Option<&'static str> {
        None
    }
}

/// Reads a name, with no allocator.
pub(crate) struct Name<L>(pub(crate) L);

impl<'de, L: Lookup> DeserializeSeed<'de> for Name<L> {
    type Value = L::Found;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<L::Found, D::Error> {
        if L::IS_FIELD {
            deserializer.deserialize_identifier(self)
        } else {
            deserializer.deserialize_str(self)
        }
    }
}

impl<L: Lookup> Visitor<'_> for Name<L> {
    type Value = L::Found;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<L::Found, E> {
        self.0.find(name)
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<L::Found, E> {
        self.0.find(core::str::from_utf8(name).map_err(E::custom)?)
    }

    fn visit_u64<E: de::Error>(mut self, number: u64) -> Result<L::Found, E> {
        let name = usize::try_from(number).ok().and_then(|number| self.0.name_of(number));
        let name = name.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))?;
        self.0.find(name)
    }
}

/// A struct that is filled in one field at a time. A field that never comes keeps what it had.
pub(super) trait Draft<'de>: Sized {
    const NAME: &'static str;
    /// All that it has in any machine and format.
    const FIELDS: Names;
    /// Whether a field's errors get its name put in front.
    const NAMES_FIELDS_IN_ERRORS: bool = false;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error>;

    /// The field that a positional format has at this place, as far as the earlier ones tell.
    fn field_at(&self, place: usize) -> Option<&'static str>;

    /// The format is positional, and may know how many fields there are.
    fn go_by_place(&mut self, _count: Option<usize>) {}

    /// The field that a name stands for.
    fn field_called(&self, name: &str) -> Option<usize> {
        Self::FIELDS.iter().position(|&field| field == name)
    }

    fn fill<D: Deserializer<'de>>(&mut self, deserializer: D) -> Result<Seen, D::Error> {
        deserializer.deserialize_struct(Self::NAME, Self::FIELDS, Filling(self))
    }
}

/// The fields that a file had.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    fields: Names,
    bits: u32,
}

impl Seen {
    pub(super) fn has(self, field: &str) -> bool {
        self.fields.iter().zip(0..).any(|(&name, bit)| name == field && self.bits >> bit & 1 == 1)
    }

    pub(super) fn and(self, field: &str) -> Self {
        let bit = self.fields.iter().position(|&name| name == field).map_or(0, |index| 1 << index);
        Self { bits: self.bits | bit, ..self }
    }

    pub(super) fn require<E: de::Error>(self, field: &'static str) -> Result<(), E> {
        if self.has(field) { Ok(()) } else { Err(E::missing_field(field)) }
    }
}

pub(super) struct Filling<'a, T>(pub(super) &'a mut T);

impl<'de, T: Draft<'de>> DeserializeSeed<'de> for Filling<'_, T> {
    type Value = Seen;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Seen, D::Error> {
        self.0.fill(deserializer)
    }
}

impl<'de, T: Draft<'de>> Visitor<'de> for Filling<'_, T> {
    type Value = Seen;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Seen, A::Error> {
        let (mut bits, count) = (0, map.size_hint());
        while let Some(index) = map.next_key_seed(Name(Key(&mut *self.0, count, PhantomData)))? {
            if bits & 1 << index != 0 {
                return Err(de::Error::duplicate_field(T::FIELDS[index]));
            }
            bits |= 1 << index;
            map.next_value_seed(Field(&mut *self.0, T::FIELDS[index]))?;
        }
        Ok(Seen { fields: T::FIELDS, bits })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Seen, A::Error> {
        let (mut seen, mut place) = (Seen { fields: T::FIELDS, bits: 0 }, 0);
        self.0.go_by_place(values.size_hint());
        while let Some(field) = self.0.field_at(place)
            && values.next_element_seed(Field(&mut *self.0, field))?.is_some()
        {
            (seen, place) = (seen.and(field), place + 1);
        }
        Ok(seen)
    }
}

/// A draft, and how many fields the file says that it has.
struct Key<'a, 'de, T>(&'a mut T, Option<usize>, PhantomData<&'de ()>);

impl<'de, T: Draft<'de>> Lookup for Key<'_, 'de, T> {
    type Found = usize;

    const IS_FIELD: bool = true;

    fn find<E: de::Error>(self, name: &str) -> Result<usize, E> {
        self.0.field_called(name).ok_or_else(|| E::custom(format_args!("unknown field `{name}`")))
    }

    fn name_of(&mut self, place: usize) -> Option<&'static str> {
        self.0.go_by_place(self.1);
        self.0.field_at(place)
    }
}

struct Field<'a, T>(&'a mut T, &'static str);

impl<'de, T: Draft<'de>> DeserializeSeed<'de> for Field<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        let Self(draft, field) = self;
        // A positional format has no names to look for, and its errors are of kinds of its own.
        let is_named = value.is_human_readable() && T::NAMES_FIELDS_IN_ERRORS;
        let named = |error| de::Error::custom(format_args!("in `{field}`: {error}"));
        draft.read(field, value).map_err(|error| if is_named { named(error) } else { error })
    }
}

/// The names that are marked.
pub(super) fn marked<const N: usize>(
    all: [(&'static str, bool); N],
) -> impl Iterator<Item = &'static str> + Clone {
    all.into_iter().filter_map(|(name, is_marked)| is_marked.then_some(name))
}

/// Returns serde's error, with a message that is formatted in place.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err(serde::de::Error::custom(format_args!($($message)*)))
    };
}

pub(crate) use refuse;
