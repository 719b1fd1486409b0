//! A position in a save.

use serde::de;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::by_name::{self, Entries};
use super::fields::{Draft, Names, marked, refuse};
use super::marks::{Format, LeafOrFormat, SavedMarks, may_have_marks};
use super::place::SavedPlace;
use crate::storage::layout::{Extent, Layout};
use crate::storage::position::Position;
use crate::storage::stores::{Array, Clock, Cooldowns, Data, Dice};
use crate::{Id, Restart};

impl<I: Layout, T: Data> Position<I, T> {
    const ALL_FIELDS: &'static ([&'static str; 14], usize) = &marked([
        ("current", true),
        ("watching", true),
        ("finished", true),
        ("elapsed", true),
        ("history", true),
        ("following", I::STEP != 0),
        ("clocks", !I::CLOCKED.is_empty()),
        ("cooldowns", !I::Cooldowns::STATES.is_empty()),
        ("dice", I::Dice::EXISTS),
        ("done", I::DONE != 0),
        ("started", I::Started::LENGTH > 0),
        ("data", T::EXISTS),
        ("marks", may_have_marks::<I>()),
        ("format", may_have_marks::<I>()),
    ]);
    /// Those that this machine has.
    const FIELDS: Names = Self::ALL_FIELDS.0.split_at(Self::ALL_FIELDS.1).0;
}

fn keys(parents: &'static [Extent<impl Id>]) -> impl Iterator<Item = [&'static str; 2]> + Clone {
    parents.iter().map(|parent| [parent.name(); 2])
}

/// The inner machines that resume or pause. They are no states, so no alias is theirs.
fn remembered<I: Layout>() -> impl Iterator<Item = [&'static str; 2]> + Clone {
    I::MACHINES
        .iter()
        .filter(|inner| inner.restart != Restart::Afresh)
        .map(|inner| ["", inner.name])
}

impl<I: Layout<Target: Serialize> + Serialize, T: Data + Serialize> Serialize for Position<I, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |[_, name]: [_; 2]| name;
        let history = keys(I::RESUMED).map(name).zip(self.history.as_slice());
        let history = history.filter_map(|(name, last)| Some((name, (*last)?)));
        let clocks = keys(I::CLOCKED).map(name).zip(self.clocks.as_slice());
        let cooldowns = I::Cooldowns::STATES
            .iter()
            .enumerate()
            .map(|(index, &[_, field])| (field, *{ self.cooldowns }.of(index)));
        let started = remembered::<I>().map(name).zip(self.started.as_slice());

        // In halves, since JavaScript would round a `u64`, and TOML cannot hold one.
        let dice = self.dice.read();

        let has_marks = self.marks_to_save().next().is_some();
        let format = (has_marks && !serializer.is_human_readable()).then_some("format");
        let others = Self::FIELDS
            .iter()
            .filter(|&&field| field != "format" && (has_marks || field != "marks"));
        let fields = format.iter().chain(others);
        let mut out = serializer.serialize_struct("Position", fields.clone().count())?;
        for &field in fields {
            match field {
                "format" => out.serialize_field(field, &Format),
                "marks" => out.serialize_field(field, &Entries(self.marks_to_save())),
                "current" => out.serialize_field(field, &self.leaf),
                "watching" => out.serialize_field(field, &self.place().watching()),
                "finished" => out.serialize_field(field, &self.is_finished()),
                "elapsed" => out.serialize_field(field, &self.clock.read()),
                "history" => out.serialize_field(field, &Entries(history.clone())),
                "following" => out.serialize_field(field, &self.following()),
                "clocks" => out.serialize_field(field, &Entries(clocks.clone())),
                "cooldowns" => out.serialize_field(field, &Entries(cooldowns.clone())),
                "dice" => out.serialize_field(field, &[(dice >> 32) as u32, dice as u32]),
                "done" => out.serialize_field(field, &self.is_done()),
                "started" => out.serialize_field(field, &Entries(started.clone())),
                _ => out.serialize_field(field, &self.data),
            }?;
        }
        out.end()
    }
}

/// A position as a file has it, which the machine may not be able to reach.
struct SavedPosition<I: Layout, T> {
    place: SavedPlace<I>,
    finished: Option<bool>,
    elapsed: u32,
    done: bool,
    /// 1 for each parent whose clock the file has.
    has_clock: I::Clocks,
    marks: SavedMarks<I>,
    has_format: bool,
    /// The other fields.
    rest: Position<I, T>,
}

impl<'de, I, T> Draft<'de> for SavedPosition<I, T>
where
    I: Layout<Target: Deserialize<'de>> + Deserialize<'de>,
    T: Data + Deserialize<'de>,
{
    const NAME: &'static str = "Position";
    const FIELDS: Names = Position::<I, T>::FIELDS;
    const NAMES_FIELDS_IN_ERRORS: bool = true;

    fn read<D: Deserializer<'de>>(&mut self, field: &str, value: D) -> Result<(), D::Error> {
        let rest = &mut self.rest;
        match field {
            "current" | "watching" | "following" => self.place.read(field, value)?,
            "format" => match LeafOrFormat::read(value)? {
                None => self.has_format = true,
                leaf => self.place.leaf = leaf,
            },
            "marks" => self.marks = value.deserialize_map(self.marks)?,
            "finished" => self.finished = Some(bool::deserialize(value)?),
            "elapsed" => self.elapsed = u32::deserialize(value)?,
            "history" => {
                let otherwise = "has a history, but is not a parent that is resumed";
                by_name::read::<I, _, _>(value, keys(I::RESUMED), otherwise, |parent, last| {
                    rest.history.as_mut_slice()[parent].replace(last).is_some()
                })?;
            }
            "clocks" => {
                let otherwise = "is in `clocks`, but is not a parent with a clock";
                by_name::read::<I, _, _>(value, keys(I::CLOCKED), otherwise, |parent, time| {
                    rest.clocks.as_mut_slice()[parent] = time;
                    core::mem::replace(&mut self.has_clock.as_mut_slice()[parent], 1) == 1
                })?;
            }
            "cooldowns" => {
                let (states, mut seen) = (I::Cooldowns::STATES, I::Cooldowns::ZERO);
                let otherwise =
                    "is in `cooldowns`, but is not the field of a state with a cooldown";
                by_name::read::<I, _, _>(
                    value,
                    states.iter().copied(),
                    otherwise,
                    |place, time| {
                        *rest.cooldowns.of(place) = time;
                        core::mem::replace(seen.of(place), 1) == 1
                    },
                )?;
            }
            "dice" => {
                let [high, low] = <[u32; 2]>::deserialize(value)?;
                rest.dice = Dice::showing(u64::from(high) << 32 | u64::from(low));
            }
            "done" => self.done = bool::deserialize(value)?,
            "started" => {
                let otherwise = "is in `started`, but is not a machine that resumes or pauses";
                let mut seen = I::Started::filled(false);
                by_name::read::<I, _, _>(value, remembered::<I>(), otherwise, |place, started| {
                    rest.started.as_mut_slice()[place] = started;
                    core::mem::replace(&mut seen.as_mut_slice()[place], true)
                })?;
            }
            _ => rest.data = T::deserialize(value)?,
        }
        Ok(())
    }

    /// With no `format`, the first value turns out to be `current`, and there are no `marks`.
    fn field_at(&self, place: usize) -> Option<&'static str> {
        let field = match (may_have_marks::<I>(), place) {
            (true, 0) => return Some("format"),
            _ => Self::FIELDS.get(place - usize::from(self.has_format)).copied(),
        };
        field.filter(|&field| field != "format" && (self.has_format || field != "marks"))
    }
}

impl<'de, I, T> Deserialize<'de> for Position<I, T>
where
    I: Layout<Target: Deserialize<'de>> + Deserialize<'de>,
    T: Data + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let empty = SavedPosition {
            place: SavedPlace::EMPTY,
            finished: None,
            elapsed: 0,
            done: false,
            has_clock: Array::filled(0),
            marks: SavedMarks::none(),
            has_format: false,
            rest: Self::nowhere(),
        };
        let SavedPosition { place, finished, elapsed, done, has_clock, marks, rest, .. } =
            empty.fill(deserializer)?;
        let place = place.checked("current")?;
        let mut position = Self { leaf: place.leaf, status: place.status, ..rest };
        let finished = finished.ok_or_else(|| de::Error::missing_field("finished"))?;
        position.check_history()?;
        position.check_clocks(has_clock, elapsed)?;
        if T::EXISTS {
            position.check_data()?;
        }

        position.clock = Clock::showing(elapsed);
        if done && (!finished || position.following().is_some()) {
            refuse!("`done` needs `finished` to be true, and no `following`");
        }
        position.adopt_marks(marks)?;
        position.mark(finished, done);
        position.remember();
        Ok(position)
    }
}
