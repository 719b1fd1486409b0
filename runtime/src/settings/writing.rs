//! Settings as a struct for serde, in a form that reads back as it was in any format.

use core::cell::Cell;

use serde::ser::{self, SerializeStruct};
use serde::{Serialize, Serializer};

use super::fields::{Look, Settings, present};
use crate::save::digest::{Digest, Token};

/// The list of a group's settings that are `None`, in a format that has to leave those out.
pub(super) const UNSET: &str = "unset";

pub(super) struct Group<'a, S> {
    settings: &'a S,
    is_for_a_file: bool,
}

impl<'a, S> Group<'a, S> {
    pub(super) const fn for_a_file(settings: &'a S) -> Self {
        Self { settings, is_for_a_file: true }
    }

    /// With each value as it is.
    pub(super) const fn raw(settings: &'a S) -> Self {
        Self { settings, is_for_a_file: false }
    }
}

impl<S: Settings> Serialize for Group<'_, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let (is_text, mut has_dropped) =
            (self.is_for_a_file && serializer.is_human_readable(), false);
        let mut fields = serializer.serialize_struct(S::NAME, present(self.settings).count())?;
        for (index, name) in present(self.settings) {
            has_dropped |= S::look(
                self.settings,
                index,
                Write { fields: &mut fields, owner: S::NAME, name, is_text },
            )?;
        }
        if has_dropped {
            fields.serialize_field(UNSET, &Unset(self.settings))?;
        }
        fields.end()
    }
}

/// Says whether the format has left the field out.
struct Write<'a, F> {
    fields: &'a mut F,
    owner: &'static str,
    name: &'static str,
    is_text: bool,
}

impl<F: SerializeStruct> Look for Write<'_, F> {
    type Output = Result<bool, F::Error>;

    fn value<T: Serialize>(
        self,
        value: &T,
        _: &'static str,
        _: (Option<f64>, Option<f64>),
    ) -> Self::Output {
        let Self { fields, owner, name, is_text } = self;
        if !is_text {
            return fields.serialize_field(name, value).map(|()| false);
        }
        // JSON would write `null` for each of these, and nothing tells us which format this is.
        let (digest, has_failed) = (Digest::of(value), Cell::new(false));
        let refuse = |what| {
            Err(ser::Error::custom(format_args!(
                "the setting `{name}` of `{owner}` has {what}, which not every format can read back"
            )))
        };
        match digest.lead {
            [Token::NotFinite(number), ..] => {
                fields.serialize_field(name, &format_args!("{number}"))
            }
            [Token::Some, Token::NotFinite(number), _] => {
                fields.serialize_field(name, &Some(format_args!("{number}")))
            }
            [Token::Some, Token::None | Token::Unit, _] => refuse("a `Some` with nothing in it"),
            _ if digest.has_non_finite => refuse("an infinity or a NaN inside it"),
            _ if digest.is_none() => fields.serialize_field(name, &Watched(value, &has_failed)),
            _ => fields.serialize_field(name, value),
        }?;
        Ok(has_failed.get())
    }

    fn group<S: Settings>(self, settings: &S) -> Self::Output {
        self.fields
            .serialize_field(self.name, &Group { settings, is_for_a_file: self.is_text })
            .map(|()| false)
    }
}

/// TOML fails to write a `None`, and then goes on without that field.
struct Watched<'a, T>(&'a T, &'a Cell<bool>);

impl<T: Serialize> Serialize for Watched<'_, T> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.0.serialize(serializer).inspect_err(|_| self.1.set(true))
    }
}

struct Unset<'a, S>(&'a S);

impl<S: Settings> Serialize for Unset<'_, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        if S::NAMES.contains(&UNSET) {
            let owner = S::NAME;
            return Err(ser::Error::custom(format_args!(
                "this format cannot hold a `None` in `{owner}`, since a setting there is called `{UNSET}`"
            )));
        }
        serializer.collect_seq(
            present(self.0)
                .filter(|&(index, _)| S::look(self.0, index, IsNone))
                .map(|(_, name)| name),
        )
    }
}

struct IsNone;

impl Look for IsNone {
    type Output = bool;

    fn value<T: Serialize>(
        self,
        value: &T,
        _: &'static str,
        _: (Option<f64>, Option<f64>),
    ) -> bool {
        Digest::of(value).is_none()
    }

    fn group<S: Settings>(self, _: &S) -> bool {
        false
    }
}
