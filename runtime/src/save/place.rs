//! A leaf with its watch and sequence: the current one, or a parent's last.

use serde::de;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Draft, Names, refuse};
use crate::storage::layout::{Layout, Place};
use crate::storage::multi::includes;

/// A place as a file has it, which the machine may not be able to reach.
pub(super) struct SavedPlace<I: Layout> {
    pub(super) leaf: Option<I>,
    pub(super) watching: Option<I::Target>,
    pub(super) following: Option<I::Target>,
}

impl<I: Layout> SavedPlace<I> {
    pub(super) const EMPTY: Self = Self { leaf: None, watching: None, following: None };
    const FIELDS: Names =
        if I::STEP != 0 { &["leaf", "watching", "following"] } else { &["leaf", "watching"] };

    /// `field` is the name that the leaf is saved under.
    pub(super) fn checked<E: de::Error>(self, field: &'static str) -> Result<Place<I>, E> {
        let leaf = self.leaf.ok_or_else(|| E::missing_field(field))?;
        let is_possible = |multi: &I::Target| !may_stand_in(leaf) || includes::<I>(*multi, leaf);
        let (watching, following) =
            (self.watching.filter(is_possible), self.following.filter(is_possible));
        match watching {
            Some(target) if !I::WATCHERS.contains(&target) => {
                refuse!("`{target}` cannot be watching: it is not an auto multi")
            }
            Some(multi) if !I::KEEPS_WATCHES && !includes::<I>(multi, leaf) => {
                refuse!("`{multi}` cannot be watching `{leaf}`, which is not one of its candidates")
            }
            _ => {}
        }
        if let Some(target) = following {
            if I::STEPS.iter().all(|&[sequence, _]| sequence != target) {
                refuse!("`following` cannot be `{target}`: it is not a sequence");
            }
            if !includes::<I>(target, leaf) {
                refuse!("`following` cannot be `{target}`: `{leaf}` is not one of its steps");
            }
        }
        let watcher = I::WATCHERS.iter().position(|&multi| Some(multi) == watching);
        if let Some((multi, sequence)) = watching.zip(following)
            && !I::KEEPS_WATCHES
            && !includes::<I>(multi, sequence)
        {
            if may_stand_in(leaf) {
                return Ok(Place::new(leaf, watcher, None));
            }
            refuse!(
                "`following` cannot be `{sequence}`: it is not in `{multi}`, which is watching"
            );
        }
        let is_reached =
            |&[sequence, step]: &[_; 2]| Some(sequence) == following && includes::<I>(step, leaf);
        Ok(Place::new(leaf, watcher, I::STEPS.iter().position(is_reached)))
    }
}

/// Whether the leaf has an alias, and so may stand in for a retired one. That one's watch, sequence
/// and parents need not be its own, and are then forgotten.
pub(super) fn may_stand_in<I: Layout>(leaf: I) -> bool {
    I::ALIASES.iter().any(|&[_, state]| state == leaf.name())
}

impl<I: Layout<Target: Serialize> + Serialize> Serialize for Place<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Place", SavedPlace::<I>::FIELDS.len())?;
        fields.serialize_field("leaf", &self.leaf)?;
        fields.serialize_field("watching", &self.watching())?;
        if I::STEP != 0 {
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
