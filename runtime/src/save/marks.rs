//! A position's counters in a save: a map of those that are not at their usual value.

use core::fmt::{self, Display};

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::fields::{Lookup, Name, refuse};
use super::names::means;
use super::oddity::Oddity;
use crate::storage::counters::ClockId;
use crate::storage::layout::{Layout, Place};
use crate::storage::marks::{Mark, Marks};
use crate::storage::position::Position;
use crate::storage::stores::{Array, Clock};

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
            Mark::Unseen(ClockId::Leaf) | Mark::Overtime(ClockId::Age) => self.clock.read().into(),
            Mark::Unseen(ClockId::Parent(parent)) => {
                self.clocks.as_slice()[usize::from(parent)].into()
            }
            _ => 0,
        }
    }

    /// Gives a position, whose other fields have been loaded, its counters.
    pub(super) fn adopt_marks(&mut self, saved: &SavedMarks<I>, oddity: &mut Oddity) {
        for key in Key::all::<I>() {
            let is_possible = match (key, saved.get(key)) {
                (Key::Own(index), Some(1..)) if matches!(I::Marks::ALL[index].1, Mark::OfHost(inner) if !I::MACHINES[inner].host.contains(self.leaf)) => {
                    false
                }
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
            let name = Spelt(key.name::<I>());
            oddity.unless(
                is_possible,
                format_args!("`{name}` in `marks` does not fit where the machine stands"),
            );
        }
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

    pub(super) fn read<'de, D: Deserializer<'de>>(
        &mut self,
        map: D,
        oddity: &mut Oddity,
    ) -> Result<(), D::Error> {
        map.deserialize_map(Reading(self, oddity))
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

/// What comes before the name of a state or an inner machine in that of a counter.
const PREFIXES: [&str; 7] = [
    "duration_of_",
    "unseen_of_",
    "overtime_of_",
    "has_finished_",
    "news_",
    "repeat_in_",
    "finished_in_",
];

fn is_called<I: Layout>(key: Key, saved: &str) -> bool {
    let [first, second] = key.name::<I>();
    let is_renamed = |prefix: &str| {
        let own = if first == prefix { second } else { first.strip_prefix(prefix)? };
        let saved = saved.strip_prefix(prefix)?;
        // The leaf in some news is the inner machine's, whose other names only that knows.
        let [(own, own_leaf), (saved, leaf)] =
            [own, saved].map(|name| name.split_once("__").unwrap_or((name, "")));
        Some(own_leaf == leaf && means::<I>(saved, own))
    };
    saved.strip_prefix(first) == Some(second)
        || PREFIXES.into_iter().any(|prefix| is_renamed(prefix) == Some(true))
}

struct Reading<'a, I: Layout>(&'a mut SavedMarks<I>, &'a mut Oddity);

impl<I: Layout> Lookup for &mut Reading<'_, I> {
    type Found = Option<Key>;

    fn find<E: de::Error>(self, name: &str) -> Result<Option<Key>, E> {
        let key = Key::all::<I>().find(|&key| is_called::<I>(key, name));
        self.1.unless(
            key.is_some(),
            format_args!("`{name}` is in `marks`, but the machine has no such counter"),
        );
        Ok(key)
    }
}

impl<'de, I: Layout> Visitor<'de> for Reading<'_, I> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from the names of counters to numbers")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key_seed(Name(&mut self))? {
            let value = map.next_value()?;
            if let Some(key) = key
                && (self.0.get(key).is_some_and(|earlier| earlier > 0) || !self.0.set(key, value))
            {
                refuse!(
                    "`{}` in `marks` comes twice, or cannot be {value}",
                    Spelt(key.name::<I>())
                );
            }
        }
        Ok(())
    }
}
