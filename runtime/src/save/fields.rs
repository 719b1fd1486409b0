//! Structs whose list of fields depends on the machine, which serde's derive cannot write.

use core::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

pub(super) type Names = &'static [&'static str];

/// The names that are marked, moved to the front, and how many they are.
pub(super) const fn marked<const N: usize>(
    all: [(&'static str, bool); N],
) -> ([&'static str; N], usize) {
    let (mut names, mut count, mut index) = ([""; N], 0, 0);
    while index < N {
        if all[index].1 {
            names[count] = all[index].0;
            count += 1;
        }
        index += 1;
    }
    (names, count)
}

/// Tells what a name in a file stands for.
pub(crate) trait Lookup {
    type Found;

    /// The fields that a format may give by their number. If there are none, the name is a string.
    fn fields(&self) -> Names {
        &[]
    }

    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E>;
}

/// Reads a name, with no allocator.
pub(crate) struct Name<L>(pub(crate) L);

impl<'de, L: Lookup> DeserializeSeed<'de> for Name<L> {
    type Value = L::Found;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<L::Found, D::Error> {
        if self.0.fields().is_empty() {
            deserializer.deserialize_str(self)
        } else {
            deserializer.deserialize_identifier(self)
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

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<L::Found, E> {
        let name = usize::try_from(number).ok().and_then(|index| self.0.fields().get(index));
        let name = name.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))?;
        self.0.find(name)
    }
}

/// One of these fields, by its place.
impl Lookup for Names {
    type Found = usize;

    fn fields(&self) -> Names {
        self
    }

    fn find<E: de::Error>(self, name: &str) -> Result<usize, E> {
        self.iter().position(|&field| field == name).ok_or_else(|| E::unknown_field(name, self))
    }
}

/// A struct that is filled in one field at a time. A field that never comes keeps what it had.
pub(super) trait Draft<'de>: Sized {
    const NAME: &'static str;
    const FIELDS: Names;
    /// Whether a field's errors get its name put in front.
    const NAMES_FIELDS_IN_ERRORS: bool = false;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error>;

    /// The field that a positional format has at this place, as far as the earlier ones tell.
    fn field_at(&self, place: usize) -> Option<&'static str> {
        Self::FIELDS.get(place).copied()
    }

    fn fill<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(Self::NAME, Self::FIELDS, Filling(self))
    }
}

struct Filling<T>(T);

impl<'de, T: Draft<'de>> Visitor<'de> for Filling<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<T, A::Error> {
        let mut seen = 0_u32;
        while let Some(index) = map.next_key_seed(Name(T::FIELDS))? {
            if seen & 1 << index != 0 {
                return Err(de::Error::duplicate_field(T::FIELDS[index]));
            }
            seen |= 1 << index;
            map.next_value_seed(Field(&mut self.0, T::FIELDS[index]))?;
        }
        Ok(self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut values: A) -> Result<T, A::Error> {
        let mut place = 0;
        while let Some(field) = self.0.field_at(place)
            && values.next_element_seed(Field(&mut self.0, field))?.is_some()
        {
            place += 1;
        }
        Ok(self.0)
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

/// Returns serde's error, with a message that is formatted in place.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err(serde::de::Error::custom(format_args!($($message)*)))
    };
}

pub(crate) use refuse;
