//! Names in a save, which may be spelt as a state or as its field, and may have changed since.

use core::fmt::{self, Display, Write};

use super::digest::Hash;
use crate::storage::layout::Layout;

/// A name that is the same for `WallSlide` and `wall_slide`.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Spelling(Hash);

impl Spelling {
    pub(crate) fn of(name: impl Display) -> Self {
        Self::default().and(name)
    }

    pub(crate) fn and(mut self, more: impl Display) -> Self {
        _ = write!(self, "{more}");
        self
    }

    pub(crate) fn number(self) -> u32 {
        self.0.folded()
    }
}

impl Write for Spelling {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let letters = text.chars().filter(|letter| !matches!(letter, '_' | '-'));
        for letter in letters.flat_map(char::to_lowercase) {
            self.0.feed(&u32::from(letter).to_le_bytes());
        }
        Ok(())
    }
}

fn are_alike(one: &str, other: &str) -> bool {
    one == other || Spelling::of(one) == Spelling::of(other)
}

pub(super) fn is_retired<I: Layout>(name: &str) -> bool {
    I::RETIRED.iter().any(|retired| are_alike(retired, name))
}

/// The name of a state or an inner machine, and those that it had before. A leaf that only stands in
/// for a retired one never had that one's.
pub(super) fn names_of<I: Layout>(own: &str) -> impl Iterator<Item = &str> {
    let aliases = I::ALIASES
        .iter()
        .filter(move |[alias, owner]| are_alike(owner, own) && !is_retired::<I>(alias));
    [own].into_iter().chain(aliases.map(|&[alias, _]| alias))
}

/// Whether a name in a save stands for the one that is now called `own`.
pub(super) fn means<I: Layout>(saved: &str, own: &str) -> bool {
    saved == own || names_of::<I>(own).skip(1).any(|alias| are_alike(alias, saved))
}

/// The names of a list in a save, kept with no allocator.
pub struct Roll {
    spellings: [u32; Self::ROOM],
    count: usize,
    sum: u32,
}

impl Roll {
    const ROOM: usize = 512;
    pub(super) const EMPTY: Self = Self { spellings: [0; Self::ROOM], count: 0, sum: 0 };

    pub(super) fn add(&mut self, name: Spelling) {
        if let Some(free) = self.spellings.get_mut(self.count) {
            *free = name.number();
        }
        self.count += 1;
        self.sum = self.sum.wrapping_add(name.number());
    }

    /// A list that is too long to keep has every name, with which loading changes nothing.
    pub(crate) fn has(&self, name: Spelling) -> bool {
        self.spellings.get(..self.count).is_none_or(|all| all.contains(&name.number()))
    }

    pub(super) fn surely_has(&self, name: Spelling) -> bool {
        self.count <= Self::ROOM && self.has(name)
    }

    pub(super) fn has_any_name_of<I: Layout>(&self, own: &str) -> bool {
        names_of::<I>(own).any(|name| self.has(Spelling::of(name)))
    }

    pub(super) const fn sum(&self) -> u32 {
        self.sum
    }
}
