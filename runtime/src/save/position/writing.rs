//! Writes a position, and hashes it.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{fields, names, remembered};
use crate::Id;
use crate::save::by_name::Entries;
use crate::save::digest::Digest;
use crate::save::fields::marked;
use crate::save::variant::Plain;
use crate::storage::layout::{Layout, Place};
use crate::storage::position::Position;
use crate::storage::stores::{Array, Clock, Cooldowns, Data, Dice};

/// A position as a machine's save has it.
pub(in crate::save) struct InMachine<'a, I: Layout, T>(pub(in crate::save) &'a Position<I, T>);

impl<I: Layout<Target: Serialize> + Serialize, T: Data<Held: Serialize>> Serialize
    for InMachine<'_, I, T>
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = self.0.fields_to_write(serializer.is_human_readable());
        let mut out = serializer.serialize_struct("Position", fields.clone().count())?;
        self.0.write(fields, &mut out)?;
        out.end()
    }
}

impl<I: Layout, T: Data> Position<I, T> {
    /// Only text can leave a field out.
    pub(super) fn fields_to_write(
        &self,
        is_text: bool,
    ) -> impl Iterator<Item = &'static str> + Clone + use<I, T> {
        fields::<I>().chain(marked([
            ("data", !is_text && T::EXISTS),
            ("holding", is_text && self.data.held().is_some()),
            ("marks", !is_text || self.marks_to_save().next().is_some()),
        ]))
    }

    pub(super) fn write<S: SerializeStruct>(
        &self,
        fields: impl Iterator<Item = &'static str>,
        out: &mut S,
    ) -> Result<(), S::Error>
    where
        I: Layout<Target: Serialize> + Serialize,
        T::Held: Serialize,
    {
        for field in fields {
            match (field, self.data.held()) {
                ("current", _) => out.serialize_field(field, &self.leaf),
                ("watching", _) => out.serialize_field(field, &self.place().watching()),
                ("finished", _) => out.serialize_field(field, &self.is_finished()),
                ("elapsed", _) => out.serialize_field(field, &self.clock.read()),
                ("history", _) => out.serialize_field(field, &Entries(self.histories())),
                ("following", _) => out.serialize_field(field, &self.following()),
                ("clocks", _) => out.serialize_field(
                    field,
                    &Entries(names(I::CLOCKED).zip(self.clocks.as_slice())),
                ),
                ("cooldowns", _) => out.serialize_field(field, &Entries(self.times_left())),
                // In halves, since JavaScript would round a `u64`, and TOML cannot hold one.
                ("dice", _) => out.serialize_field(
                    field,
                    &[32, 0].map(|shift| (self.dice.read() >> shift) as u32),
                ),
                ("done", _) => out.serialize_field(field, &self.is_done()),
                ("started", _) => out.serialize_field(
                    field,
                    &Entries(remembered::<I>().zip(self.started.as_slice())),
                ),
                ("marks", _) => out.serialize_field(field, &Entries(self.marks_to_save())),
                ("holding", Some(data)) => out.serialize_field(field, &Plain(data)),
                (_, data) => out.serialize_field(field, &data),
            }?;
        }
        Ok(())
    }

    fn histories(&self) -> impl Iterator<Item = (&'static str, Place<I>)> + Clone {
        names(I::RESUMED)
            .zip(self.history.as_slice())
            .filter_map(|(name, last)| Some((name, (*last)?)))
    }

    fn times_left(&self) -> impl Iterator<Item = (&'static str, u32)> + Clone {
        I::Cooldowns::STATES
            .iter()
            .zip(0..)
            .map(|(&[_, field], state)| (field, *{ self.cooldowns }.of(state)))
    }

    /// Of all but the data. It goes by what a save says, and not by how a release stores that.
    pub(in crate::save) fn digest(&self) -> u32 {
        let named = |place: Place<I>| {
            (place.leaf.name(), place.watching().map(Id::name), place.following().map(Id::name))
        };
        let whole = (
            (named(self.place()), self.is_finished(), self.is_done()),
            (self.clock.read(), self.clocks.as_slice(), Entries(self.times_left())),
            Entries(self.histories().map(|(parent, last)| (parent, named(last)))),
            (self.dice.read(), self.started.as_slice(), Entries(self.marks_to_save())),
        );
        Digest::of(&whole).hash.folded()
    }
}
