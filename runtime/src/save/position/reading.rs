//! Reads a position's fields, in any order.

use core::mem::replace;

use serde::{Deserialize, Deserializer};

use super::{fields, names, remembered};
use crate::save::by_name::Keys;
use crate::save::fields::{Draft, marked, refuse};
use crate::save::forward::Names;
use crate::save::marks::SavedMarks;
use crate::save::names::is_retired;
use crate::save::oddity::Oddity;
use crate::save::place::{Choices, SavedPlace};
use crate::save::variant::{Form, Variant};
use crate::storage::layout::Layout;
use crate::storage::position::Position;
use crate::storage::stores::{Array, Cooldowns, Data, Dice};

/// Which fields a positional format has.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::save) enum Era {
    /// Formats 1 and 2.
    Older,
    Present,
}

/// A position as a file has it, which the machine may not be able to reach.
pub(in crate::save) struct SavedPosition<I: Layout, T> {
    pub(in crate::save) era: Era,
    pub(in crate::save) oddity: Oddity,
    pub(super) choices: Choices<I>,
    pub(super) finished: bool,
    pub(super) elapsed: u32,
    pub(super) done: bool,
    /// 1 for each parent whose clock the file has.
    pub(super) has_clock: I::Clocks,
    pub(super) marks: SavedMarks<I>,
    /// The other fields.
    pub(super) rest: Position<I, T>,
}

impl<I: Layout, T: Data> SavedPosition<I, T> {
    pub(in crate::save) fn new() -> Self {
        Self {
            era: Era::Present,
            oddity: Oddity::default(),
            choices: Choices::NONE,
            finished: false,
            elapsed: 0,
            done: false,
            has_clock: Array::filled(0),
            marks: SavedMarks::none(),
            rest: Position::nowhere(),
        }
    }

    /// A leaf's data is the player's, so only a retired leaf's is dropped.
    fn hold<E: serde::de::Error>(&mut self, data: Option<Variant<T::Held>>) -> Result<(), E> {
        match data {
            Some(Variant(Ok(data))) => self.rest.data = T::holding(data),
            Some(Variant(Err(leaf))) if !is_retired::<I>(leaf.as_str()) => {
                refuse!("the save has data for `{leaf}`, which is not a leaf that holds any")
            }
            _ => {}
        }
        Ok(())
    }
}

impl<'de, I, T> Draft<'de> for SavedPosition<I, T>
where
    I: Layout<Target: Deserialize<'de>> + Deserialize<'de>,
    T: Data<Held: Deserialize<'de>>,
{
    const NAME: &'static str = "Position";
    const FIELDS: Names = &[
        "current",
        "watching",
        "finished",
        "elapsed",
        "history",
        "following",
        "clocks",
        "cooldowns",
        "dice",
        "done",
        "started",
        "data",
        "holding",
        "marks",
    ];
    const NAMES_FIELDS_IN_ERRORS: bool = true;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        let Self { rest, oddity, .. } = self;
        match field {
            "current" => rest.leaf = I::deserialize(value)?,
            "watching" | "following" => self.choices.read(field, value)?,
            "finished" => self.finished = bool::deserialize(value)?,
            "elapsed" => self.elapsed = u32::deserialize(value)?,
            "history" => {
                let otherwise = "has a history, but is not a parent that is resumed";
                Keys::<I, _>::new(names(I::RESUMED), otherwise, oddity).read(
                    value,
                    |parent, last: SavedPlace<I>, oddity| {
                        let last = last.fitted_to(&I::RESUMED[parent], oddity);
                        replace(&mut rest.history.as_mut_slice()[parent], last).is_some()
                    },
                )?;
            }
            "clocks" => {
                let otherwise = "is in `clocks`, but is not a parent with a clock";
                Keys::<I, _>::new(names(I::CLOCKED), otherwise, oddity).read(
                    value,
                    |parent, time, _| {
                        rest.clocks.as_mut_slice()[parent] = time;
                        replace(&mut self.has_clock.as_mut_slice()[parent], 1) == 1
                    },
                )?;
            }
            "cooldowns" => {
                let (states, mut seen) =
                    (I::Cooldowns::STATES.iter().map(|&[_, field]| field), I::Cooldowns::ZERO);
                let otherwise =
                    "is in `cooldowns`, but is not the field of a state with a cooldown";
                Keys::<I, _>::new(states.clone(), otherwise, oddity).read(
                    value,
                    |state, time, _| {
                        *rest.cooldowns.of(state) = time;
                        replace(seen.of(state), 1) == 1
                    },
                )?;
                for (state, name) in states.enumerate() {
                    oddity.unless(*seen.of(state) == 1, format_args!("`cooldowns` lacks `{name}`"));
                }
            }
            "dice" => {
                let [high, low] = <[u32; 2]>::deserialize(value)?;
                rest.dice = Dice::showing(u64::from(high) << 32 | u64::from(low));
            }
            "done" => self.done = bool::deserialize(value)?,
            "started" => {
                let otherwise = "is in `started`, but is not a machine that resumes or pauses";
                let mut seen = I::Started::filled(false);
                Keys::<I, _>::new(remembered::<I>(), otherwise, oddity).read(
                    value,
                    |inner, started, _| {
                        rest.started.as_mut_slice()[inner] = started;
                        replace(&mut seen.as_mut_slice()[inner], true)
                    },
                )?;
                for (name, &is_seen) in remembered::<I>().zip(seen.as_slice()) {
                    oddity.unless(is_seen, format_args!("`started` lacks `{name}`"));
                }
            }
            "data" => self.hold(Deserialize::deserialize(value)?)?,
            "holding" => self.hold(Some(Variant::read(value, Form::Plain)?))?,
            _ => self.marks.read(value, oddity)?,
        }
        Ok(())
    }

    fn field_at(&self, place: usize) -> Option<&'static str> {
        fields::<I>()
            .chain(marked([("data", T::EXISTS), ("marks", self.era == Era::Present)]))
            .nth(place)
    }
}
