//! The last field of a save: what a patch needs to know, and a check that nothing before it is lost.

use core::fmt::{self, Display};

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::{SerializeSeq, SerializeStruct};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Draft, Lookup, Name, marked};
use super::forward::Names;
use super::names::{Roll, Spelling};
use super::oddity::Oddity;
use crate::storage::layout::{Extent, Layout};

/// Something that can go through its names as often as it is asked to.
pub(super) type Visit<'a> = &'a dyn Fn(&mut dyn FnMut(&dyn Display));

pub(super) struct Summary<'a> {
    pub(super) entered: Visit<'a>,
    /// In a machine with settings, those that are not at their defaults.
    pub(super) tuned: Option<Visit<'a>>,
    /// Of the position and the kept events.
    pub(super) digest: u32,
}

impl Serialize for Summary<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut out =
            serializer.serialize_struct("Summary", 2 + usize::from(self.tuned.is_some()))?;
        let mut check = self.digest;
        for (field, names) in [("entered", Some(self.entered)), ("tuned", self.tuned)] {
            let Some(names) = names else { continue };
            let mut count = 0;
            names(&mut |name| {
                (count, check) = (count + 1, check.wrapping_add(Spelling::of(name).number()))
            });
            out.serialize_field(field, &List(names, count))?;
        }
        out.serialize_field("check", &check)?;
        out.end()
    }
}

struct List<'a>(Visit<'a>, usize);

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut list, mut result) = (serializer.serialize_seq(Some(self.1))?, Ok(()));
        self.0(&mut |name| {
            if result.is_ok() {
                result = list.serialize_element(&format_args!("{name}"));
            }
        });
        result.and_then(|()| list.end())
    }
}

pub(super) struct SavedSummary {
    pub(super) entered: Option<Roll>,
    pub(super) tuned: Option<Roll>,
    check: u32,
}

impl SavedSummary {
    pub(super) const NONE: Self = Self { entered: None, tuned: None, check: 0 };

    pub(super) fn read<'de, I: Layout, D: Deserializer<'de>>(
        deserializer: D,
        has_settings: bool,
        oddity: &mut Oddity,
    ) -> Result<Self, D::Error> {
        let can_be_entered = |name: &str| {
            let (leaves, parents) =
                (I::ALL.iter().map(|leaf| leaf.name()), I::PARENTS.iter().map(Extent::name));
            leaves
                .chain(parents)
                .chain(I::MACHINES.iter().map(|inner| inner.name))
                .any(|own| own == name)
        };
        let mut reading = Reading { summary: Self::NONE, has_settings, can_be_entered, oddity };
        let seen = reading.fill(deserializer)?;
        seen.require("entered").and(seen.require("check")).map(|()| reading.summary)
    }

    pub(super) fn agrees_with(&self, digest: u32) -> bool {
        self.entered.iter().chain(&self.tuned).map(Roll::sum).fold(digest, u32::wrapping_add)
            == self.check
    }
}

struct Reading<'a> {
    summary: SavedSummary,
    has_settings: bool,
    can_be_entered: fn(&str) -> bool,
    oddity: &'a mut Oddity,
}

impl<'de> Draft<'de> for Reading<'_> {
    const NAME: &'static str = "Summary";
    const FIELDS: Names = &["entered", "tuned", "check"];
    const NAMES_FIELDS_IN_ERRORS: bool = true;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        let Self { summary, can_be_entered, oddity, .. } = self;
        match field {
            "entered" => {
                let entered = summary.entered.insert(Roll::EMPTY);
                value.deserialize_seq(EachName(&mut |name| {
                    oddity.unless(
                        can_be_entered(name),
                        format_args!("`{name}` is in `entered`, but is no state or inner machine"),
                    );
                    entered.add(Spelling::of(name));
                }))
            }
            "tuned" => {
                let tuned = summary.tuned.insert(Roll::EMPTY);
                value.deserialize_seq(EachName(&mut |name| tuned.add(Spelling::of(name))))
            }
            _ => u32::deserialize(value).map(|check| summary.check = check),
        }
    }

    fn field_at(&self, place: usize) -> Option<&'static str> {
        marked([("entered", true), ("tuned", self.has_settings), ("check", true)]).nth(place)
    }
}

struct EachName<'a>(&'a mut dyn FnMut(&str));

impl Lookup for &mut EachName<'_> {
    type Found = ();

    fn find<E: de::Error>(self, name: &str) -> Result<(), E> {
        self.0(name);
        Ok(())
    }
}

impl<'de> Visitor<'de> for EachName<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of names")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<(), A::Error> {
        while names.next_element_seed(Name(&mut self))?.is_some() {}
        Ok(())
    }
}
