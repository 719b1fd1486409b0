//! What generated code implements for settings.

use serde::{Deserializer, Serialize};

use super::path::Path;
use crate::save::digest::{Digest, Hash};

/// A state, or a machine's states struct. Its fields go by their index in `NAMES`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no settings to nest",
    note = "give it `#[derive(CharacterState)]`, or write plain `setting` for a value that serde can read"
)]
pub trait Settings: Sized {
    const NAME: &'static str = "";
    const NAMES: &'static [&'static str] = &[];
    /// Other names that a file may have for a field, each with that field's index.
    const ALIASES: &'static [(&'static str, usize)] = &[];

    fn look<L: Look>(&self, _index: usize, look: L) -> L::Output {
        look.group(&())
    }

    fn edit<'de, D: Deserializer<'de>>(&mut self, _index: usize, _: D) -> Result<(), D::Error> {
        Ok(())
    }

    /// A state shows each of its settings beside that of another.
    fn beside(&mut self, _default: &mut Self, _: &mut Pair<'_>) {}

    /// The states struct shows each state beside its default.
    fn beside_defaults(&mut self, _: &mut Pair<'_>) {}
}

impl Settings for () {}

/// Something to do with one field.
pub trait Look {
    type Output;

    fn value<T: Serialize>(
        self,
        value: &T,
        docs: &'static str,
        range: (Option<f64>, Option<f64>),
    ) -> Self::Output;

    fn group<S: Settings>(self, settings: &S) -> Self::Output;
}

/// The place and name of each field that is a setting, or has some inside it.
pub(super) fn present<S: Settings>(settings: &S) -> impl Iterator<Item = (usize, &'static str)> {
    S::NAMES.iter().copied().enumerate().filter(|&(index, _)| S::look(settings, index, IsPresent))
}

struct IsPresent;

impl Look for IsPresent {
    type Output = bool;

    fn value<T: Serialize>(self, _: &T, _: &'static str, _: (Option<f64>, Option<f64>)) -> bool {
        true
    }

    fn group<S: Settings>(self, settings: &S) -> bool {
        present(settings).next().is_some()
    }
}

/// Goes through some settings beside their defaults.
pub struct Pair<'a> {
    pub(super) group: Option<&'a Path<'a>>,
    /// Asked of each that differs from its default. One that is not kept takes that.
    pub(super) keep: &'a mut dyn FnMut(&Path<'_>) -> bool,
}

impl Pair<'_> {
    /// Whether the setting with this index is to get its default.
    pub fn resets<S: Settings>(&mut self, index: usize, own: &S, default: &S) -> bool {
        S::look(own, index, Hashed) != S::look(default, index, Hashed)
            && !(self.keep)(&Path::new(self.group, (S::NAMES, S::ALIASES), index))
    }

    pub fn groups<S: Settings, G: Settings>(&mut self, index: usize, own: &mut G, default: &mut G) {
        own.beside(
            default,
            &mut Pair {
                group: Some(&Path::new(self.group, (S::NAMES, S::ALIASES), index)),
                keep: self.keep,
            },
        );
    }

    /// `default` gives `None` for a state that has none.
    pub fn states<S: Settings, G: Settings>(
        &mut self,
        index: usize,
        own: &mut G,
        default: fn() -> Option<G>,
    ) {
        if !G::NAMES.is_empty()
            && let Some(mut default) = default()
        {
            self.groups::<S, G>(index, own, &mut default);
        }
    }
}

/// A setting need not be `PartialEq`, so it is compared by what serde would write.
struct Hashed;

impl Look for Hashed {
    type Output = Hash;

    fn value<T: Serialize>(
        self,
        value: &T,
        _: &'static str,
        _: (Option<f64>, Option<f64>),
    ) -> Hash {
        Digest::of(value).hash
    }

    fn group<S: Settings>(self, _: &S) -> Hash {
        Hash::default()
    }
}
