//! The names that lead to a setting.

use core::fmt::{self, Display};

use crate::save::names::Spelling;

#[derive(Clone, Copy, Debug)]
pub(super) struct Path<'a> {
    group: Option<&'a Path<'a>>,
    pub(super) name: &'static str,
    index: usize,
    aliases: &'static [(&'static str, usize)],
}

impl<'a> Path<'a> {
    pub(super) const fn new(
        group: Option<&'a Self>,
        (names, aliases): (&'static [&'static str], &'static [(&'static str, usize)]),
        index: usize,
    ) -> Self {
        Self { group, name: names[index], index, aliases }
    }

    /// Tries it with each of the names that its parts have had.
    pub(super) fn is_spelt_as(&self, is_wanted: &mut dyn FnMut(Spelling) -> bool) -> bool {
        let aliases = self.aliases.iter().filter(|&&(_, index)| index == self.index);
        let mut names = [self.name].into_iter().chain(aliases.map(|&(alias, _)| alias));
        names.any(|name| match self.group {
            Some(group) => group.is_spelt_as(&mut |start| is_wanted(start.and('.').and(name))),
            None => is_wanted(Spelling::of(name)),
        })
    }
}

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.group.iter().try_for_each(|group| write!(f, "{group}."))?;
        f.write_str(self.name)
    }
}
