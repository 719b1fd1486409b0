//! A leaf with its watch and sequence: the current one, or a parent's last.

use serde::de;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Draft, Names, refuse};
use crate::__private::{Layout, Place, Summarised, includes, multi_at};
use crate::{Id, MultiKind};

/// A place as a file has it, which the machine may not be able to reach.
pub(super) struct SavedPlace<I: Layout> {
    pub(super) leaf: Option<I>,
    pub(super) watching: Option<I::Target>,
    pub(super) following: Option<I::Target>,
}

impl<I: Layout> SavedPlace<I> {
    pub(super) const EMPTY: Self = Self { leaf: None, watching: None, following: None };
    const FIELDS: Names = if I::SUMMARY.has_sequences {
        &["leaf", "watching", "following"]
    } else {
        &["leaf", "watching"]
    };

    /// `field` is the name that the leaf is saved under.
    pub(super) fn checked<E: de::Error>(self, field: &'static str) -> Result<Place<I>, E> {
        let leaf = self.leaf.ok_or_else(|| E::missing_field(field))?;
        let is_possible = |multi: &I::Target| !may_stand_in(leaf) || includes(*multi, leaf);
        let (watching, following) =
            (self.watching.filter(is_possible), self.following.filter(is_possible));
        match watching {
            Some(target) if !I::WATCHERS.contains(&target) => {
                refuse!("`{target}` cannot be watching: it is not an auto multi")
            }
            Some(multi) if !includes(multi, leaf) => {
                refuse!("`{multi}` cannot be watching `{leaf}`, which is not one of its candidates")
            }
            _ => {}
        }
        if let Some(target) = following {
            if multi_at::<I>(target.index()).is_none_or(|multi| multi.kind != MultiKind::Sequence) {
                refuse!("`following` cannot be `{target}`: it is not a sequence");
            }
            if !includes(target, leaf) {
                refuse!("`following` cannot be `{target}`: `{leaf}` is not one of its steps");
            }
        }
        if let Some((multi, sequence)) = watching.zip(following)
            && !leads_to::<I>(multi, sequence)
        {
            if may_stand_in(leaf) {
                return Ok(Place::new(leaf, watching, None));
            }
            refuse!(
                "`following` cannot be `{sequence}`: it is not in `{multi}`, which is watching"
            );
        }
        Ok(Place::new(leaf, watching, following))
    }
}

/// Whether a choice from the multi can go through the sequence.
fn leads_to<I: Layout>(multi: I::Target, sequence: I::Target) -> bool {
    let entries = multi_at::<I>(multi.index()).map_or(&[][..], |multi| multi.entries);
    multi == sequence || entries.iter().any(|&entry| leads_to::<I>(entry, sequence))
}

/// Whether the leaf has an alias, and so may stand in for a retired one. That one's watch, sequence
/// and parents need not be its own, and are then forgotten.
pub(super) fn may_stand_in<I: Layout>(leaf: I) -> bool {
    I::ALIASES.iter().any(|&(_, state)| state == leaf.index())
}

impl<I: Layout<Target: Serialize> + Serialize> Serialize for Place<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Place", SavedPlace::<I>::FIELDS.len())?;
        fields.serialize_field("leaf", &self.leaf)?;
        fields.serialize_field("watching", &self.watching())?;
        if I::SUMMARY.has_sequences {
            fields.serialize_field("following", &self.following())?;
        }
        fields.end()
    }
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Draft<'de> for SavedPlace<I> {
    const NAME: &'static str = "Place";
    const FIELDS: Names = Self::FIELDS;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        match field {
            "watching" => self.watching = Deserialize::deserialize(value)?,
            "following" => self.following = Deserialize::deserialize(value)?,
            _ => self.leaf = Some(I::deserialize(value)?),
        }
        Ok(())
    }
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Place<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedPlace::EMPTY.fill(deserializer)?.checked("leaf")
    }
}
