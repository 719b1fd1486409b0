//! Kept events in a save.
//!
//! With several slots, one event is saved as that of a single slot would be, and the rest follow it
//! in `others`. So a save from before a machine had `apart` opens as it is.

use core::fmt;
use core::num::NonZeroU32;

use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::{SerializeSeq, SerializeStruct};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::digest::Digest;
use super::fields::{Draft, Filling, Seen, marked, refuse};
use super::forward::Names;
use super::oddity::Oddity;
use super::variant::{Form, Plain, Variant};
use crate::storage::slots::{Kept, Slots};

/// The first event, with the others if there can be any.
pub(super) fn written<S: Slots<Event: Serialize>>(slots: &S) -> Option<impl Serialize> {
    let mut rest = slots.all().iter();
    let first = rest.find_map(Option::as_ref)?;
    Some(Written(first, S::IS_APART.then_some(Others(rest.as_slice()))))
}

/// Of all but the payloads.
pub(super) fn digest(slots: &impl Slots) -> u32 {
    let each = slots
        .all()
        .iter()
        .flatten()
        .map(|kept| Digest::of(&(kept.name(), kept.time_left)).hash.folded());
    each.fold(0, u32::wrapping_add)
}

struct Written<'a, E>(&'a Kept<E>, Option<Others<'a, E>>);

impl<E: Serialize> Serialize for Written<'_, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(kept, others), is_text) = (self, serializer.is_human_readable());
        let mut fields = serializer.serialize_struct("Kept", 2 + usize::from(others.is_some()))?;
        if is_text {
            fields.serialize_field("waiting", &Plain(&kept.event))?;
        } else {
            fields.serialize_field("event", &kept.event)?;
        }
        fields.serialize_field("time_left", &kept.time_left)?;
        if let Some(others) = others {
            fields.serialize_field("others", others)?;
        }
        fields.end()
    }
}

struct Others<'a, E>(&'a [Option<Kept<E>>]);

impl<E: Serialize> Serialize for Others<'_, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.iter().flatten().count()))?;
        self.0
            .iter()
            .flatten()
            .try_for_each(|kept| list.serialize_element(&Written(kept, None)))?;
        list.end()
    }
}

/// Puts the event in the slot that it has now, whichever it was saved from. If another is there, that
/// one goes, and its name comes back.
pub(crate) fn keep<S: Slots>(slots: &mut S, kept: Kept<S::Event>) -> Option<&'static str> {
    slots.of(&kept.event)?.replace(kept).map(|other| other.name())
}

/// Reads `kept`, or its `others`, into the slots.
pub(super) struct Keeping<'a, S>(pub(super) &'a mut S, pub(super) &'a mut Oddity);

impl<'de, S: Slots<Event: Deserialize<'de>>> Keeping<'_, S> {
    fn draft(&mut self, is_first: bool) -> SavedKept<'_, S> {
        SavedKept { into: Keeping(self.0, self.1), event: None, time_left: 0, is_first }
    }
}

impl<'de, S: Slots<Event: Deserialize<'de>>> DeserializeSeed<'de> for Keeping<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_option(self)
    }
}

impl<'de, S: Slots<Event: Deserialize<'de>>> Visitor<'de> for Keeping<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kept event, or for `others` a list of them")
    }

    fn visit_none<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(mut self, deserializer: D) -> Result<(), D::Error> {
        let mut kept = self.draft(true);
        let seen = kept.fill(deserializer)?;
        kept.finish(seen)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut others: A) -> Result<(), A::Error> {
        loop {
            let mut kept = self.draft(false);
            let Some(seen) = others.next_element_seed(Filling(&mut kept))? else { return Ok(()) };
            kept.finish(seen)?;
        }
    }
}

struct SavedKept<'a, S: Slots> {
    into: Keeping<'a, S>,
    event: Option<Variant<S::Event>>,
    time_left: u32,
    is_first: bool,
}

impl<S: Slots> SavedKept<'_, S> {
    fn finish<E: de::Error>(self, seen: Seen) -> Result<(), E> {
        let Keeping(slots, oddity) = self.into;
        let Variant(event) = self.event.ok_or_else(|| E::missing_field("waiting"))?;
        seen.require("time_left")?;
        let Some(time_left) = NonZeroU32::new(self.time_left) else {
            refuse!("`time_left` must be nonzero: a kept event is dropped when its time runs out")
        };
        oddity.unless(
            !(self.is_first && S::IS_APART) || seen.has("others"),
            format_args!("missing field `others`"),
        );
        match event.map(|event| Kept { event, time_left }) {
            Ok(kept) => {
                let name = kept.name();
                if let Some(other) = keep(slots, kept) {
                    oddity.note(format_args!("`kept` and its `others` have both `{name}` and `{other}`, which share a slot"));
                }
            }
            Err(name) => {
                oddity.note(format_args!("`{name}` is kept, but is not an event with a buffer"))
            }
        }
        Ok(())
    }
}

impl<'de, S: Slots<Event: Deserialize<'de>>> Draft<'de> for SavedKept<'_, S> {
    const NAME: &'static str = "Kept";
    const FIELDS: Names = &["event", "waiting", "time_left", "others"];

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        match field {
            "event" => self.event = Some(Variant::read(value, Form::Enum)?),
            "waiting" => self.event = Some(Variant::read(value, Form::Plain)?),
            "time_left" => self.time_left = u32::deserialize(value)?,
            _ if self.is_first => value.deserialize_seq(Keeping(self.into.0, self.into.1))?,
            _ => refuse!("only the first kept event has `others`"),
        }
        Ok(())
    }

    fn field_at(&self, place: usize) -> Option<&'static str> {
        marked([("event", true), ("time_left", true), ("others", self.is_first && S::IS_APART)])
            .nth(place)
    }
}
