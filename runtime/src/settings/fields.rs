//! What generated code implements for settings.

use serde::{Deserializer, Serialize};

/// A state, or a machine's states struct. Its fields go by their index in `NAMES`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no settings to nest",
    note = "give it `#[derive(CharacterState)]`, or write plain `setting` for a value that serde can read"
)]
pub trait Settings: Sized {
    const NAME: &'static str = "";
    const NAMES: &'static [&'static str] = &[];

    fn look<L: Look>(&self, _index: usize, look: L) -> L::Output {
        look.group(&())
    }

    fn edit<'de, D: Deserializer<'de>>(&mut self, _index: usize, _: D) -> Result<(), D::Error> {
        Ok(())
    }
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
