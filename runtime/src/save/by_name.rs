//! Maps whose keys are names of states, such as the history and the cooldowns.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Lookup, Name, refuse};
use crate::storage::layout::Layout;

/// Writes the entries. They are counted first, since a positional format needs their number.
pub(super) struct Entries<T>(pub(super) T);

impl<K: Serialize, V: Serialize, T: Iterator<Item = (K, V)> + Clone> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.clone().count()))?;
        self.0.clone().try_for_each(|(name, value)| map.serialize_entry(&name, &value))?;
        map.end()
    }
}

/// Reads such a map.
pub(super) struct ByName<I, K, V, F> {
    keys: Keys<I, K>,
    /// Takes the value for the key at this place, and says whether it had one already.
    store: F,
    value: PhantomData<V>,
}

#[derive(Clone, Copy)]
struct Keys<I, K> {
    /// The name of each state that may have an entry, and its key.
    states: K,
    /// Completes "`Name` .." for any other name.
    otherwise: &'static str,
    layout: PhantomData<I>,
}

pub(super) fn read<'de, I: Layout, V: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    states: impl Iterator<Item = [&'static str; 2]> + Clone,
    otherwise: &'static str,
    store: impl FnMut(usize, V) -> bool,
) -> Result<(), D::Error> {
    let keys = Keys::<I, _> { states, otherwise, layout: PhantomData };
    deserializer.deserialize_map(ByName { keys, store, value: PhantomData })
}

impl<I: Layout, K: Iterator<Item = [&'static str; 2]>> Lookup for Keys<I, K> {
    /// `None` for a state that is retired.
    type Found = Option<(usize, &'static str)>;

    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E> {
        let is_called = |state, own| own == name || I::ALIASES.contains(&[name, state]);
        match self.states.enumerate().find(|&(_, [state, own])| is_called(state, own)) {
            Some((place, [_, own])) => Ok(Some((place, own))),
            None if I::RETIRED.contains(&name) => Ok(None),
            None => refuse!("`{name}` {}", self.otherwise),
        }
    }
}

impl<'de, I: Layout, K, V: Deserialize<'de>, F> Visitor<'de> for ByName<I, K, V, F>
where
    K: Iterator<Item = [&'static str; 2]> + Clone,
    F: FnMut(usize, V) -> bool,
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map whose keys are names of states")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key_seed(Name(self.keys.clone()))? {
            match key {
                Some((place, name)) if (self.store)(place, map.next_value()?) => {
                    return Err(de::Error::duplicate_field(name));
                }
                Some(_) => {}
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}
