//! What format 3 adds to a position: a map of the counters that are not as an older save implies.
//!
//! A positional format cannot leave a field out. So there a position that has the map begins with
//! [`Format`], a variant whose number no leaf can have, where any other begins with its leaf.

use core::fmt::{self, Display};
use core::marker::PhantomData;

use serde::de::{self, EnumAccess, IntoDeserializer, MapAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Lookup, Name, refuse};
use crate::storage::layout::{Layout, Place};
use crate::storage::marks::{Mark, Marks};
use crate::storage::position::Position;
use crate::storage::stores::{Array, Clock};

pub(super) struct Format;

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
pub(super) struct LeafOrFormat<I>(pub(super) PhantomData<I>);

impl<'de, I: Deserialize<'de>> LeafOrFormat<I> {
    pub(super) fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Option<I>, D::Error> {
        deserializer.deserialize_enum("Format", &[Format::NAME], Self(PhantomData))
    }
}

impl<'de, I: Deserialize<'de>> de::DeserializeSeed<'de> for LeafOrFormat<I> {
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

/// One counter. `parent` is an index in `RESUMED`.
#[derive(Clone, Copy)]
enum Key {
    Own(usize),
    /// How many earlier steps of the sequence have the same leaf.
    Repeat {
        parent: Option<usize>,
    },
    /// Whether the step in a parent's history had finished.
    Finished {
        parent: usize,
    },
}

impl Key {
    fn all<I: Layout>() -> impl Iterator<Item = Self> + Clone {
        let parents = (0..I::RESUMED.len())
            .flat_map(|parent| [Self::Repeat { parent: Some(parent) }, Self::Finished { parent }]);
        let of_steps =
            [Self::Repeat { parent: None }].into_iter().chain(parents).filter(|_| I::STEP != 0);
        (0..I::Marks::ALL.len()).map(Self::Own).chain(of_steps)
    }

    /// Its name, in two parts.
    fn name<I: Layout>(self) -> [&'static str; 2] {
        match self {
            Self::Own(index) => [I::Marks::ALL[index].0, ""],
            Self::Repeat { parent: None } => ["repeat", ""],
            Self::Repeat { parent: Some(parent) } => ["repeat_in_", I::RESUMED[parent].name()],
            Self::Finished { parent } => ["finished_in_", I::RESUMED[parent].name()],
        }
    }
}

struct Spelt([&'static str; 2]);

impl Display for Spelt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| f.write_str(part))
    }
}

impl Serialize for Spelt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Whether the machine has any counter.
pub(super) const fn may_have_marks<I: Layout>() -> bool {
    !I::Marks::ALL.is_empty() || I::STEP != 0
}

impl<I: Layout, T> Position<I, T> {
    /// The counters that a save has to hold.
    pub(super) fn marks_to_save(&self) -> impl Iterator<Item = (impl Serialize, u64)> + Clone {
        let value = |key| match key {
            Key::Own(index) => {
                Some(self.marks.get(index)).filter(|&value| value != self.implied_mark(index))
            }
            Key::Repeat { parent } => {
                self.place_in(parent).map(|place| place.repeat() as u64).filter(|&count| count > 0)
            }
            Key::Finished { parent } => {
                self.place_in(Some(parent)).filter(|place| place.is_finished()).map(|_| 1)
            }
        };
        Key::all::<I>().filter_map(move |key| Some((Spelt(key.name::<I>()), value(key)?)))
    }

    fn place_in(&self, parent: Option<usize>) -> Option<Place<I>> {
        parent.map_or(Some(self.place()), |parent| self.history.as_slice()[parent])
    }

    /// What the counter is if a save does not say. No window that has passed opens again, and a beat goes on.
    fn implied_mark(&self, index: usize) -> u64 {
        match I::Marks::ALL[index].1 {
            Mark::Unseen(None) | Mark::Age => self.clock.read().into(),
            Mark::Unseen(Some(parent)) => self.clocks.as_slice()[parent].into(),
            Mark::Time | Mark::Other => 0,
        }
    }

    /// Gives a position, whose other fields have been loaded, its counters.
    pub(super) fn adopt_marks<E: de::Error>(&mut self, saved: SavedMarks<I>) -> Result<(), E> {
        for key in Key::all::<I>() {
            let is_possible = match (key, saved.get(key)) {
                (Key::Own(index), value) => {
                    self.marks.set(index, value.unwrap_or_else(|| self.implied_mark(index)))
                }
                (_, None | Some(0)) => true,
                (Key::Repeat { parent }, Some(count)) => {
                    self.amend(parent, |place| place.repeated(count as usize))
                }
                (Key::Finished { parent }, Some(_)) => {
                    self.amend(Some(parent), Place::finished_step)
                }
            };
            if !is_possible {
                refuse!(
                    "`{}` in `marks` does not fit where the machine stands",
                    Spelt(key.name::<I>())
                );
            }
        }
        Ok(())
    }

    fn amend(
        &mut self,
        parent: Option<usize>,
        change: impl FnOnce(Place<I>) -> Option<Place<I>>,
    ) -> bool {
        let Some(place) = self.place_in(parent).and_then(change) else { return false };
        match parent {
            None => self.status = place.status,
            Some(parent) => self.history.as_mut_slice()[parent] = Some(place),
        }
        true
    }
}

/// The map as a file has it. It may come before the fields that it is about.
#[derive(Clone, Copy)]
pub(super) struct SavedMarks<I: Layout> {
    own: I::Marks,
    /// 1 for each of those that the file has.
    has_own: I::Marks,
    repeat: u32,
    /// For each resumed parent, the repeat times 2, plus 1 if the step had finished.
    histories: I::PerHistory,
}

impl<I: Layout> SavedMarks<I> {
    pub(super) fn none() -> Self {
        Self { own: Marks::ZERO, has_own: Marks::ZERO, repeat: 0, histories: Array::filled(0) }
    }

    fn get(&self, key: Key) -> Option<u64> {
        let histories = self.histories.as_slice();
        match key {
            Key::Own(index) => (self.has_own.get(index) == 1).then(|| self.own.get(index)),
            Key::Repeat { parent } => {
                Some(parent.map_or(self.repeat, |parent| histories[parent] >> 1).into())
            }
            Key::Finished { parent } => Some((histories[parent] & 1).into()),
        }
    }

    fn set(&mut self, key: Key, value: u64) -> bool {
        let histories = self.histories.as_mut_slice();
        match (key, u16::try_from(value).map(u32::from)) {
            (Key::Own(index), _) => {
                return self.own.set(index, value) && self.has_own.set(index, 1);
            }
            (Key::Repeat { parent: None }, Ok(count)) => self.repeat = count,
            (Key::Repeat { parent: Some(parent) }, Ok(count)) => histories[parent] |= count << 1,
            (Key::Finished { parent }, Ok(flag @ 0..=1)) => histories[parent] |= flag,
            _ => return false,
        }
        true
    }
}

impl<I: Layout> Lookup for SavedMarks<I> {
    type Found = (usize, bool);

    /// Gives the key's place among all, and whether it has a value already.
    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E> {
        let is_called = |key: &Key| {
            let [first, second] = key.name::<I>();
            name.strip_prefix(first) == Some(second)
        };
        match Key::all::<I>().enumerate().find(|(_, key)| is_called(key)) {
            Some((place, key)) => Ok((place, self.get(key).is_some_and(|value| value > 0))),
            None => refuse!("`{name}` is in `marks`, but the machine has no such counter"),
        }
    }
}

impl<'de, I: Layout> Visitor<'de> for SavedMarks<I> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from the names of counters to numbers")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((place, is_repeated)) = map.next_key_seed(Name(self))? {
            let value = map.next_value()?;
            if let Some(key) =
                Key::all::<I>().nth(place).filter(|&key| is_repeated || !self.set(key, value))
            {
                refuse!(
                    "`{}` in `marks` comes twice, or cannot be {value}",
                    Spelt(key.name::<I>())
                );
            }
        }
        Ok(self)
    }
}
