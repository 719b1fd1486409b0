//! Maps whose keys are names of states, such as the history and the cooldowns.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Lookup, Name};
use super::names::means;
use super::oddity::Oddity;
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

/// The keys that such a map may have.
pub(super) struct Keys<'a, I, K> {
    names: K,
    /// Completes "`Name` .." for any other name.
    otherwise: &'static str,
    oddity: &'a mut Oddity,
    layout: PhantomData<I>,
}

impl<'a, I: Layout, K: Iterator<Item = &'static str> + Clone> Keys<'a, I, K> {
    pub(super) const fn new(names: K, otherwise: &'static str, oddity: &'a mut Oddity) -> Self {
        Self { names, otherwise, oddity, layout: PhantomData }
    }

    /// `store` takes the value for the key at a place, and says whether it had one already.
    pub(super) fn read<'de, V: Deserialize<'de>, D: Deserializer<'de>>(
        self,
        deserializer: D,
        store: impl FnMut(usize, V, &mut Oddity) -> bool,
    ) -> Result<(), D::Error> {
        deserializer.deserialize_map(ByName { keys: self, store, value: PhantomData })
    }
}

impl<I: Layout, K: Iterator<Item = &'static str> + Clone> Lookup for &mut Keys<'_, I, K> {
    type Found = Option<(usize, &'static str)>;

    fn find<E: de::Error>(self, name: &str) -> Result<Self::Found, E> {
        let found = self.names.clone().enumerate().find(|&(_, own)| means::<I>(name, own));
        self.oddity.unless(found.is_some(), format_args!("`{name}` {}", self.otherwise));
        Ok(found)
    }
}

struct ByName<'a, I, K, V, F> {
    keys: Keys<'a, I, K>,
    store: F,
    value: PhantomData<V>,
}

impl<'de, I: Layout, K, V: Deserialize<'de>, F> Visitor<'de> for ByName<'_, I, K, V, F>
where
    K: Iterator<Item = &'static str> + Clone,
    F: FnMut(usize, V, &mut Oddity) -> bool,
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map whose keys are names of states")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key_seed(Name(&mut self.keys))? {
            let value = map.next_value()?;
            if let Some((place, name)) = key
                && (self.store)(place, value, self.keys.oddity)
            {
                return Err(de::Error::duplicate_field(name));
            }
        }
        Ok(())
    }
}
