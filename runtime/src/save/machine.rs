//! A whole machine in a save. The macro's `Serialize` and `Deserialize` are these two functions.

use core::fmt::Display;

use serde::de::{self, DeserializeSeed, IgnoredAny};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Draft, Filling, Seen, marked, refuse};
use super::forward::Names;
use super::kept::{self, Keeping};
use super::names::Roll;
use super::position::{Era, InMachine, SavedPosition, refuse_another};
use super::states;
use super::summary::{SavedSummary, Summary, Visit};
use crate::Machine;
use crate::machine::PositionOf;
use crate::storage::layout::Layout;
use crate::storage::slots::Slots;
use crate::storage::stores::Data;

/// The last stands for the machine's tag, whatever that is called.
const FIELDS: Names = &["fingerprint", "states", "position", "kept", "result", "summary", "tag"];

/// What the declaration says about its save.
pub struct Envelope {
    pub name: &'static str,
    /// What each of `FIELDS` is called, under any `rename_all`.
    pub fields: Names,
    /// The field that `#[serde(tag = "..")]` adds.
    pub tag: Option<&'static str>,
    pub has_result: bool,
}

/// What saving does about a machine's settings. `()` is for one that has none.
pub trait Tuning<M: Machine> {
    const EXISTS: bool;

    /// Visits the path of each that is not at its default.
    fn each_tuned(_: &M::States, _: &mut dyn FnMut(&dyn Display)) {}

    /// Gives the others their present defaults, if the save tells which they are.
    fn refresh(_: &mut M::States, _tuned: Option<&Roll>) {}
}

impl<M: Machine> Tuning<M> for () {
    const EXISTS: bool = false;
}

/// Keeps a result of `()` or `None` apart from none at all.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Result", deny_unknown_fields)]
struct Boxed<T> {
    value: T,
}

fn fields<M: Machine>(
    era: Era,
    envelope: &Envelope,
) -> impl Iterator<Item = &'static str> + Clone + use<M> {
    let is_present = era == Era::Present;
    marked([
        ("fingerprint", is_present),
        ("states", true),
        ("position", true),
        ("kept", M::__Slots::EXISTS),
        ("result", is_present && envelope.has_result),
        ("summary", is_present),
    ])
}

fn digest<M: Machine>(position: &PositionOf<M>, slots: &M::__Slots, has_result: bool) -> u32 {
    position.digest().wrapping_add(kept::digest(slots)).wrapping_add(has_result.into())
}

pub fn save<M, T: Tuning<M>, S: Serializer>(
    machine: &M,
    result: Option<&M::__Result>,
    envelope: &Envelope,
    serializer: S,
) -> Result<S::Ok, S::Error>
where
    M: Machine<
            States: Serialize,
            Target: Serialize,
            __Layout: Serialize,
            __Slots: Slots<Event: Serialize>,
            __Data: Data<Held: Serialize>,
            __Result: Serialize,
        >,
{
    let (states, position, slots) = M::__parts(machine);
    let tuned: Visit<'_> = &|visit| T::each_tuned(states, visit);
    let summary = Summary {
        entered: &|visit| position.entered().for_each(|name| visit(&name)),
        tuned: T::EXISTS.then_some(tuned),
        digest: digest::<M>(position, slots, result.is_some()),
    };
    let fields = fields::<M>(Era::Present, envelope);
    let mut out = serializer
        .serialize_struct(envelope.name, envelope.tag.iter().len() + fields.clone().count())?;
    if let Some(tag) = envelope.tag {
        out.serialize_field(tag, envelope.name)?;
    }
    for (&field, &name) in FIELDS.iter().zip(envelope.fields) {
        match field {
            _ if fields.clone().all(|own| own != field) => Ok(()),
            "fingerprint" => out.serialize_field(name, &M::__Layout::FINGERPRINT),
            "states" => out.serialize_field(name, states),
            "position" => out.serialize_field(name, &InMachine(position)),
            "kept" => out.serialize_field(name, &kept::written(slots)),
            "result" => out.serialize_field(name, &result.map(|value| Boxed { value })),
            _ => out.serialize_field(name, &summary),
        }?;
    }
    out.end()
}

/// `restore` gives the states' skipped fields their defaults.
pub fn load<'de, M, T: Tuning<M>, D: Deserializer<'de>>(
    restore: fn(&mut M::States),
    envelope: &Envelope,
    deserializer: D,
) -> Result<M, D::Error>
where
    M: Loadable<'de>,
{
    let mut saved = SavedMachine::<M> {
        envelope,
        is_positional: false,
        fingerprint: None,
        states: None,
        fields_of_states: None,
        position: SavedPosition::new(),
        fields_of_position: None,
        slots: Slots::EMPTY,
        result: None,
        has_settings: T::EXISTS,
        summary: SavedSummary::NONE,
    };
    let seen =
        deserializer.deserialize_struct(envelope.name, envelope.fields, Filling(&mut saved))?;
    let mut states = saved.states.ok_or_else(|| de::Error::missing_field("states"))?;
    let fields_of_position =
        saved.fields_of_position.ok_or_else(|| de::Error::missing_field("position"))?;
    if saved.fingerprint.is_some() {
        seen.require("summary")?;
    }
    let mut position = saved.position.finish(fields_of_position, saved.fingerprint)?;
    if saved.fingerprint != Some(M::__Layout::FINGERPRINT) {
        position.note_debts(saved.summary.entered.as_ref(), saved.fields_of_states.as_ref());
    } else if !saved.summary.agrees_with(digest::<M>(
        &position,
        &saved.slots,
        saved.result.is_some(),
    )) {
        refuse!(
            "the save of `{}` is cut or damaged: its `check` does not match its `position`, `kept` and \
             `summary`. To edit those by hand, remove its `fingerprint`",
            envelope.name,
        );
    }
    restore(&mut states);
    T::refresh(&mut states, saved.summary.tuned.as_ref());

    let mut machine = M::__assemble(states, position);
    *M::__parts_mut(&mut machine).2 = saved.slots;
    M::__swap_result(&mut machine, saved.result);
    Ok(machine)
}

/// A machine all of whose parts can be read.
pub trait Loadable<'de>:
    Machine<
        States: Deserialize<'de>,
        Target: Deserialize<'de>,
        __Layout: Deserialize<'de>,
        __Slots: Slots<Event: Deserialize<'de>>,
        __Data: Data<Held: Deserialize<'de>>,
        __Result: Deserialize<'de>,
    >
{
}

impl<'de, M> Loadable<'de> for M where
    M: Machine<
            States: Deserialize<'de>,
            Target: Deserialize<'de>,
            __Layout: Deserialize<'de>,
            __Slots: Slots<Event: Deserialize<'de>>,
            __Data: Data<Held: Deserialize<'de>>,
            __Result: Deserialize<'de>,
        >
{
}

struct SavedMachine<'a, M: Machine> {
    envelope: &'a Envelope,
    is_positional: bool,
    fingerprint: Option<u32>,
    states: Option<M::States>,
    fields_of_states: Option<Roll>,
    position: SavedPosition<M::__Layout, M::__Data>,
    fields_of_position: Option<Seen>,
    slots: M::__Slots,
    result: Option<M::__Result>,
    has_settings: bool,
    summary: SavedSummary,
}

impl<'de, M: Loadable<'de>> Draft<'de> for SavedMachine<'_, M> {
    const NAME: &'static str = M::__Layout::NAME;
    const FIELDS: Names = FIELDS;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        let oddity = &mut self.position.oddity;
        match field {
            "fingerprint" => {
                let saved = *self.fingerprint.insert(u32::deserialize(value)?);
                if self.is_positional {
                    refuse_another::<M::__Layout, _>(saved)?;
                }
            }
            "states" => {
                self.states = Some(states::read::<M::__Layout, _, _>(
                    value,
                    self.fingerprint != Some(M::__Layout::FINGERPRINT),
                    &mut self.fields_of_states,
                    oddity,
                )?)
            }
            "position" => self.fields_of_position = Some(self.position.fill(value)?),
            "kept" => Keeping(&mut self.slots, oddity).deserialize(value)?,
            "result" if self.envelope.has_result => {
                self.result = Option::deserialize(value)?.map(|Boxed { value }| value);
            }
            "summary" => {
                self.summary =
                    SavedSummary::read::<M::__Layout, _>(value, self.has_settings, oddity)?
            }
            _ => {
                oddity.unless(field == "tag", format_args!("unknown field `{field}`"));
                IgnoredAny::deserialize(value)?;
            }
        }
        Ok(())
    }

    fn field_at(&self, place: usize) -> Option<&'static str> {
        fields::<M>(self.position.era, self.envelope).nth(place)
    }

    /// Formats 1 and 2 have two or three fields, and this one at least four.
    fn go_by_place(&mut self, count: Option<usize>) {
        self.is_positional = true;
        self.position.era =
            if count.is_some_and(|count| count < 4) { Era::Older } else { Era::Present };
    }

    fn field_called(&self, name: &str) -> Option<usize> {
        self.envelope.fields.iter().chain(&self.envelope.tag).position(|&field| field == name)
    }
}
