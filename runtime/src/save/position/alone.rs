//! A position that is saved apart from its machine, as in a Bevy scene. It has the fingerprint itself.
//!
//! In a binary format it begins with [`Format`], a variant whose number no leaf can have, where one of
//! format 2 begins with its leaf.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, DeserializeSeed, EnumAccess, IntoDeserializer, VariantAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fitting::refuse_another;
use super::reading::{Era, SavedPosition};
use crate::save::fields::Draft;
use crate::save::forward::Names;
use crate::storage::layout::Layout;
use crate::storage::position::Position;

impl<I: Layout<Target: Serialize> + Serialize> Serialize for Position<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_text = serializer.is_human_readable();
        let fields = self.fields_to_write(is_text);
        let mut out = serializer
            .serialize_struct("Position", fields.clone().count() + 1 + usize::from(!is_text))?;
        if !is_text {
            out.serialize_field("format", &Format)?;
        }
        out.serialize_field("fingerprint", &I::FINGERPRINT)?;
        self.write(fields, &mut out)?;
        out.end()
    }
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Position<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut alone =
            Alone { position: SavedPosition::new(), fingerprint: None, is_positional: false };
        let mut seen = alone.fill(deserializer)?;
        if alone.position.era == Era::Older {
            seen = seen.and("current");
        }
        alone.position.finish(seen, alone.fingerprint)
    }
}

struct Alone<I: Layout> {
    position: SavedPosition<I, ()>,
    fingerprint: Option<u32>,
    is_positional: bool,
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Draft<'de> for Alone<I> {
    const NAME: &'static str = "Position";
    const FIELDS: Names = &[
        "format",
        "fingerprint",
        "current",
        "watching",
        "finished",
        "elapsed",
        "history",
        "following",
        "clocks",
        "cooldowns",
        "dice",
        "done",
        "started",
        "marks",
    ];
    const NAMES_FIELDS_IN_ERRORS: bool = true;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        match field {
            "format" => {
                if let Some(leaf) =
                    value.deserialize_enum("Format", &[Format::NAME], LeafOrFormat(PhantomData))?
                {
                    (self.position.rest.leaf, self.position.era) = (leaf, Era::Older);
                }
                Ok(())
            }
            "fingerprint" => {
                let saved = *self.fingerprint.insert(u32::deserialize(value)?);
                if self.is_positional { refuse_another::<I, _>(saved) } else { Ok(()) }
            }
            _ => self.position.read(field, value),
        }
    }

    fn field_at(&self, place: usize) -> Option<&'static str> {
        match (place, self.position.era) {
            (0, _) => Some("format"),
            (_, Era::Older) => self.position.field_at(place),
            (1, Era::Present) => Some("fingerprint"),
            (_, Era::Present) => self.position.field_at(place - 2),
        }
    }

    fn go_by_place(&mut self, _: Option<usize>) {
        self.is_positional = true;
    }
}

struct Format;

impl Format {
    const NUMBER: u32 = 4096 + 3;
    const NAME: &'static str = "3";
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Format", Self::NUMBER, Self::NAME)
    }
}

/// Reads a leaf, or [`Format`] as `None`.
struct LeafOrFormat<I>(PhantomData<I>);

impl<'de, I: Deserialize<'de>> DeserializeSeed<'de> for LeafOrFormat<I> {
    type Value = Option<I>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Option<I>, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de, I: Deserialize<'de>> Visitor<'de> for LeafOrFormat<I> {
    type Value = Option<I>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the current leaf")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Option<I>, A::Error> {
        let (leaf, variant) = data.variant_seed(self)?;
        variant.unit_variant().map(|()| leaf)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Option<I>, E> {
        let number = u32::try_from(number).map_err(E::custom)?;
        (number != Format::NUMBER).then(|| I::deserialize(number.into_deserializer())).transpose()
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Option<I>, E> {
        (name != Format::NAME).then(|| I::deserialize(name.into_deserializer())).transpose()
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<Option<I>, E> {
        self.visit_str(core::str::from_utf8(name).map_err(E::custom)?)
    }
}
