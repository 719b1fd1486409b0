//! Kept events in a save.
//!
//! With several slots, one event is saved as that of a single slot would be, and the rest follow it
//! in `others`. So a save from before a machine had `apart` opens as it is.

use core::fmt;
use core::num::NonZeroU32;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::{SerializeSeq, SerializeStruct};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::refuse;
use crate::storage::slots::{Apart, Buffered, Kept, Slot, Slots};

#[derive(Deserialize)]
#[serde(rename = "Kept", deny_unknown_fields)]
struct SavedKept<E> {
    event: E,
    #[serde(deserialize_with = "time_left")]
    time_left: NonZeroU32,
}

#[derive(Deserialize)]
#[serde(rename = "Kept", deny_unknown_fields, bound = "E: Buffered + Deserialize<'de>")]
struct SavedApart<E, const N: usize> {
    event: E,
    #[serde(deserialize_with = "time_left")]
    time_left: NonZeroU32,
    #[serde(default = "no_others", deserialize_with = "others")]
    others: Apart<E, N>,
}

fn time_left<'de, D: Deserializer<'de>>(deserializer: D) -> Result<NonZeroU32, D::Error> {
    let message = "`time_left` must be nonzero: a kept event is dropped when its time runs out";
    NonZeroU32::new(u32::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(message))
}

impl<E: Serialize> Serialize for Kept<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_kept(serializer, self, None)
    }
}

fn write_kept<S: Serializer, E: Serialize>(
    serializer: S,
    kept: &Kept<E>,
    others: Option<Others<'_, E>>,
) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Kept", 2 + usize::from(others.is_some()))?;
    fields.serialize_field("event", &kept.event)?;
    fields.serialize_field("time_left", &kept.time_left)?;
    if let Some(others) = others {
        fields.serialize_field("others", &others)?;
    }
    fields.end()
}

impl<E: Serialize> Serialize for Slot<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, E: Deserialize<'de>> Deserialize<'de> for Slot<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Option::deserialize(deserializer)?;
        Ok(Self(saved.map(|SavedKept { event, time_left }| Kept { event, time_left })))
    }
}

struct Others<'a, E>(&'a [Option<Kept<E>>]);

impl<E: Serialize> Serialize for Others<'_, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.iter().flatten().count()))?;
        self.0.iter().flatten().try_for_each(|kept| list.serialize_element(kept))?;
        list.end()
    }
}

struct FirstAndOthers<'a, E>(&'a Kept<E>, &'a [Option<Kept<E>>]);

impl<E: Serialize> Serialize for FirstAndOthers<'_, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_kept(serializer, self.0, Some(Others(self.1)))
    }
}

impl<E: Serialize, const N: usize> Serialize for Apart<E, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut slots = self.0.iter();
        let first = slots.find_map(Option::as_ref);
        first.map(|first| FirstAndOthers(first, slots.as_slice())).serialize(serializer)
    }
}

impl<'de, E: Buffered + Deserialize<'de>, const N: usize> Deserialize<'de> for Apart<E, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Option::deserialize(deserializer)? {
            Some(SavedApart { event, time_left, mut others }) => {
                keep(&mut others, Kept { event, time_left }).map(|()| others)
            }
            None => Ok(Self::EMPTY),
        }
    }
}

/// Puts the event in the slot that it has now, whichever it was saved from.
pub(crate) fn keep<S: Slots, X: de::Error>(slots: &mut S, kept: Kept<S::Event>) -> Result<(), X> {
    let name = kept.name();
    if let Some(other) = slots.of(&kept.event).and_then(|slot| slot.replace(kept)) {
        let other = other.name();
        refuse!("`kept` and its `others` have both `{other}` and `{name}`, which share a slot");
    }
    Ok(())
}

const fn no_others<E: Buffered, const N: usize>() -> Apart<E, N> {
    Apart::EMPTY
}

fn others<'de, D: Deserializer<'de>, E: Buffered + Deserialize<'de>, const N: usize>(
    deserializer: D,
) -> Result<Apart<E, N>, D::Error> {
    deserializer.deserialize_seq(Apart::EMPTY)
}

impl<'de, E: Buffered + Deserialize<'de>, const N: usize> Visitor<'de> for Apart<E, N> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`others`, a list of kept events")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(SavedKept { event, time_left }) = list.next_element()? {
            keep(&mut self, Kept { event, time_left })?;
        }
        Ok(self)
    }
}
