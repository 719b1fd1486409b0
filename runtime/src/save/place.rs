//! A leaf with its watch and sequence: the current one, or a parent's last.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Draft, marked};
use super::forward::Names;
use super::oddity::Oddity;
use super::variant::Variant;
use crate::storage::layout::{Layout, Place};
use crate::storage::multi::includes;

/// Who watches a leaf and what it follows, as a file has them.
pub(super) struct Choices<I: Layout> {
    watching: Option<Variant<I::Target>>,
    following: Option<Variant<I::Target>>,
}

impl<I: Layout> Choices<I> {
    pub(super) const NONE: Self = Self { watching: None, following: None };

    pub(super) fn read<'de, D: Deserializer<'de>>(
        &mut self,
        field: &str,
        value: D,
    ) -> Result<(), D::Error>
    where
        I::Target: Deserialize<'de>,
    {
        let choice = if field == "watching" { &mut self.watching } else { &mut self.following };
        Deserialize::deserialize(value).map(|multi| *choice = multi)
    }

    /// Keeps those that the leaf can have. If it loses its watcher, the default may take it over.
    pub(super) fn fitted_to(&self, leaf: I, oddity: &mut Oddity) -> Place<I> {
        let [watching, following] = [&self.watching, &self.following].map(|choice| {
            let known = choice.as_ref()?.0.as_ref();
            known
                .map_err(|name| oddity.note(format_args!("no multi is called `{name}`")))
                .ok()
                .copied()
        });
        let watching = watching.filter(|&multi| {
            oddity.unless(
                I::WATCHERS.contains(&multi),
                format_args!("`{multi}` cannot be watching: it is not an auto multi"),
            ) && oddity.unless(
                I::KEEPS_WATCHES || includes::<I>(multi, leaf),
                format_args!(
                    "`{multi}` cannot be watching `{leaf}`, which is not one of its candidates"
                ),
            )
        });
        let following = following.filter(|&multi| {
            oddity.unless(
                I::STEPS.iter().any(|&[sequence, _]| sequence == multi),
                format_args!("`following` cannot be `{multi}`: it is not a sequence"),
            ) && oddity.unless(
                includes::<I>(multi, leaf),
                format_args!("`following` cannot be `{multi}`: `{leaf}` is not one of its steps"),
            ) && watching.is_none_or(|watcher| {
                oddity.unless(
                    I::KEEPS_WATCHES || includes::<I>(watcher, multi),
                    format_args!("`following` cannot be `{multi}`: it is not in `{watcher}`, which is watching"),
                )
            })
        });
        let watcher = I::WATCHERS.iter().position(|&multi| Some(multi) == watching);
        let is_reached =
            |&[sequence, step]: &[_; 2]| Some(sequence) == following && includes::<I>(step, leaf);
        let place = Place::new(leaf, watcher, I::STEPS.iter().position(is_reached));
        if self.watching.is_some() { place.or_watched_by_default() } else { place }
    }
}

/// A history as a file has it.
pub(super) struct SavedPlace<I: Layout> {
    pub(super) leaf: Option<Variant<I>>,
    pub(super) choices: Choices<I>,
}

fn fields<I: Layout>() -> impl Iterator<Item = &'static str> {
    marked([("leaf", true), ("watching", true), ("following", I::STEP != 0)])
}

impl<I: Layout<Target: Serialize> + Serialize> Serialize for Place<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut out = serializer.serialize_struct("Place", fields::<I>().count())?;
        out.serialize_field("leaf", &self.leaf)?;
        out.serialize_field("watching", &self.watching())?;
        if I::STEP != 0 {
            out.serialize_field("following", &self.following())?;
        }
        out.end()
    }
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Draft<'de> for SavedPlace<I> {
    const NAME: &'static str = "Place";
    const FIELDS: Names = &["leaf", "watching", "following"];

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        match field {
            "leaf" => Variant::deserialize(value).map(|leaf| self.leaf = Some(leaf)),
            _ => self.choices.read(field, value),
        }
    }

    fn field_at(&self, place: usize) -> Option<&'static str> {
        fields::<I>().nth(place)
    }
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de>
    for SavedPlace<I>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut place = Self { leaf: None, choices: Choices::NONE };
        place.fill(deserializer)?.require("leaf").map(|()| place)
    }
}
