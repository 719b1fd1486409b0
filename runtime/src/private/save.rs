//! A position in a save. The names of these fields, and their order, are the save format.

use core::fmt;
use core::marker::PhantomData;
use core::num::NonZeroU32;

use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Array, Clock, Layout, Place, Position};
use crate::Target;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct SavedPosition<I, T, H> {
    current: I,
    watching: Option<T>,
    finished: bool,
    #[serde(default)]
    elapsed: u32,
    #[serde(default)]
    history: H,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Place", deny_unknown_fields)]
struct SavedPlace<I, T> {
    leaf: I,
    watching: Option<T>,
}

/// A map from each resumed parent that has been active, by name, to its last place.
struct SavedHistory<I: Layout>(I::History);

impl<I: Layout<Target: Serialize> + Serialize> Serialize for Position<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedPosition {
            current: self.current(),
            watching: self.watching(),
            finished: self.is_finished(),
            elapsed: self.clock.read().unwrap_or(0),
            history: SavedHistory::<I>(self.history),
        };
        saved.serialize(serializer)
    }
}

impl<'de, I: Layout<Target: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Position<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedPosition::<I, I::Target, SavedHistory<I>>::deserialize(deserializer)?;
        let place = possible_place(saved.current, saved.watching)?;
        for (parent, last) in I::RESUMED.iter().zip(saved.history.0.as_slice()) {
            if parent.leaves.contains(&place.leaf) && last.is_some_and(|last| last != place) {
                return Err(de::Error::custom(format_args!(
                    "`{}` is active, so its history must be the current leaf `{}` and its watch",
                    parent.name, place.leaf,
                )));
            }
        }
        let mut position = Self { history: saved.history.0, ..Self::nowhere() };
        position.move_to(place);
        position.clock = Clock::showing(saved.elapsed);
        if saved.finished {
            position.finish();
        }
        Ok(position)
    }
}

pub(super) fn time_left<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<NonZeroU32, D::Error> {
    let message = "`time_left` must be nonzero: a kept event is dropped when its time runs out";
    NonZeroU32::new(u32::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(message))
}

fn possible_place<I: Layout, E: de::Error>(
    leaf: I,
    watching: Option<I::Target>,
) -> Result<Place<I>, E> {
    match watching {
        Some(target) if !I::WATCHERS.contains(&target) => {
            Err(E::custom(format_args!("`{target}` cannot be watching: it is not an auto multi")))
        }
        Some(multi) if !multi.members().contains(&leaf) => Err(E::custom(format_args!(
            "`{multi}` cannot be watching `{leaf}`, which is not one of its candidates"
        ))),
        _ => Ok(Place::new(leaf, watching)),
    }
}

impl<I: Layout> Default for SavedHistory<I> {
    fn default() -> Self {
        Self(Array::filled(None))
    }
}

impl<I: Layout<Target: Serialize> + Serialize> Serialize for SavedHistory<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let places = self.0.as_slice();
        let mut map = serializer.serialize_map(Some(places.iter().flatten().count()))?;
        for (parent, last) in I::RESUMED.iter().zip(places) {
            if let Some(place) = last {
                let saved = SavedPlace { leaf: place.leaf, watching: place.watching() };
                map.serialize_entry(parent.name, &saved)?;
            }
        }
        map.end()
    }
}

impl<'de, I> Deserialize<'de> for SavedHistory<I>
where
    I: Layout<Target: Deserialize<'de>> + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, I> Visitor<'de> for SavedHistory<I>
where
    I: Layout<Target: Deserialize<'de>> + Deserialize<'de>,
{
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from parents to their last leaves")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(index) = map.next_key_seed(ParentName::<I>(PhantomData))? {
            let parent = &I::RESUMED[index];
            let SavedPlace { leaf, watching } = map.next_value()?;
            if !parent.leaves.contains(&leaf) {
                return Err(de::Error::custom(format_args!(
                    "the history of `{}` cannot be `{leaf}`, which is not one of its leaves",
                    parent.name,
                )));
            }
            if self.0.as_mut_slice()[index].replace(possible_place(leaf, watching)?).is_some() {
                return Err(de::Error::duplicate_field(parent.name));
            }
        }
        Ok(self)
    }
}

/// Reads a parent's name as its index in `RESUMED`, with no allocator.
struct ParentName<I>(PhantomData<I>);

impl<'de, I: Layout> DeserializeSeed<'de> for ParentName<I> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<I: Layout> Visitor<'_> for ParentName<I> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a parent")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        I::RESUMED.iter().position(|parent| parent.name == name).ok_or_else(|| {
            E::custom(format_args!("`{name}` has a history, but is not a parent that is resumed"))
        })
    }
}
