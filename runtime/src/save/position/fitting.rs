//! Makes a loaded position one that the machine could have reached.

use serde::de;

use super::fields;
use super::reading::SavedPosition;
use crate::save::fields::{Seen, refuse};
use crate::save::oddity::Oddity;
use crate::save::place::SavedPlace;
use crate::storage::layout::{Extent, Layout, Place};
use crate::storage::position::Position;
use crate::storage::stores::{Array, Clock, Data};

/// The bit of a fingerprint that says that the default is an auto multi.
const DEFAULT_WATCHES: u32 = 1;

impl<I: Layout, T: Data> SavedPosition<I, T> {
    /// Fails if the save is of this declaration, and anything had to be dropped or filled in.
    pub(in crate::save) fn finish<E: de::Error>(
        mut self,
        seen: Seen,
        fingerprint: Option<u32>,
    ) -> Result<Position<I, T>, E> {
        seen.require("current")?;
        seen.require("finished")?;
        let (oddity, mut position) = (&mut self.oddity, self.rest);
        note_missing_and_spare::<I>(seen, oddity);

        position.status = self.choices.fitted_to(position.leaf, oddity).status;
        position.fit_history(oddity);
        position.clock = Clock::showing(self.elapsed);
        position.fit_clocks(self.has_clock, self.elapsed, oddity);
        if T::EXISTS {
            position.check_data()?;
        }
        let is_done = self.done
            && oddity.unless(
                self.finished && position.following().is_none(),
                format_args!("`done` needs `finished` to be true, and no `following`"),
            );
        position.adopt_marks(&self.marks, oddity);
        if fingerprint.is_some_and(|saved| saved & DEFAULT_WATCHES == 0) {
            position.watch_by_default();
        }
        position.mark(self.finished, is_done);
        position.remember();

        if fingerprint == Some(I::FINGERPRINT) {
            oddity.refuse()?;
        }
        Ok(position)
    }
}

/// Without names, nothing in a save of another declaration can be told from anything else.
pub(in crate::save) fn refuse_another<I: Layout, E: de::Error>(fingerprint: u32) -> Result<(), E> {
    if fingerprint != I::FINGERPRINT {
        refuse!(
            "this save is of another declaration of `{}`, and has no field names to fit it by. If it is \
             of format 1 or 2, load it as an `OlderSave`",
            I::NAME,
        );
    }
    Ok(())
}

fn note_missing_and_spare<I: Layout>(seen: Seen, oddity: &mut Oddity) {
    for field in ["elapsed", "history", "clocks", "cooldowns", "dice", "done", "started"] {
        match (fields::<I>().any(|own| own == field), seen.has(field)) {
            (true, false) => oddity.note(format_args!("missing field `{field}`")),
            (false, true) => oddity.note(format_args!("unknown field `{field}`")),
            _ => {}
        }
    }
}

impl<I: Layout> SavedPlace<I> {
    pub(super) fn fitted_to(self, parent: &Extent<I>, oddity: &mut Oddity) -> Option<Place<I>> {
        let (name, leaf) = (parent.name(), self.leaf?.0);
        let written: &dyn core::fmt::Display = match &leaf {
            Ok(leaf) if parent.contains(*leaf) => {
                return Some(self.choices.fitted_to(*leaf, oddity));
            }
            Ok(leaf) => leaf,
            Err(unknown) => unknown,
        };
        oddity.note(format_args!(
            "the history of `{name}` cannot be `{written}`, which is not one of its leaves"
        ));
        None
    }
}

impl<I: Layout, T: Data> Position<I, T> {
    /// That of an active parent is where the machine stands.
    fn fit_history(&mut self, oddity: &mut Oddity) {
        let current = self.place();
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_mut_slice()) {
            let (name, leaf) = (parent.name(), current.leaf);
            if parent.contains(leaf) {
                oddity.unless(
                    last.replace(current) == Some(current),
                    format_args!("`{name}` is active, so its history must be the current leaf `{leaf}` and its watch"),
                );
            }
        }
    }

    /// An active parent has been so for at least as long as the leaf.
    fn fit_clocks(&mut self, has_clock: I::Clocks, elapsed: u32, oddity: &mut Oddity) {
        let clocks = self.clocks.as_mut_slice().iter_mut().zip(has_clock.as_slice());
        for (parent, (clock, &is_saved)) in I::CLOCKED.iter().zip(clocks) {
            let name = parent.name();
            oddity.unless(is_saved == 1, format_args!("`clocks` lacks `{name}`"));
            if parent.contains(self.leaf) {
                oddity.unless(
                    *clock >= elapsed,
                    format_args!(
                        "`{name}` in `clocks` cannot be less than `elapsed`, since it is active"
                    ),
                );
                *clock = elapsed.max(*clock);
            } else {
                oddity.unless(
                    *clock == 0,
                    format_args!("`{name}` in `clocks` must be 0, since it is not active"),
                );
                *clock = 0;
            }
        }
    }

    /// If the default has become an auto multi, it watches those of its leaves that nothing else does.
    fn watch_by_default(&mut self) {
        self.status = self.place().or_watched_by_default().status;
        for last in self.history.as_mut_slice().iter_mut().flatten() {
            *last = last.or_watched_by_default();
        }
    }

    pub(crate) fn check_data<E: de::Error>(&self) -> Result<(), E> {
        let leaf = self.leaf;
        match self.data.owner().and_then(I::from_index) {
            None if I::WITH_DATA.contains(&leaf) => {
                refuse!("`{leaf}` holds data, but the save has none")
            }
            Some(owner) if owner != leaf => {
                refuse!("the save has data for `{owner}`, but the current leaf is `{leaf}`")
            }
            _ => Ok(()),
        }
    }
}
