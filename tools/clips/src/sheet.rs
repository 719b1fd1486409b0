use std::collections::BTreeMap;
use std::fmt::{self, Debug};

use crate::error::nearest;
use crate::{Animated, Clip, Error, Picture, playing};

/// The clips of one file, timed for one tick rate.
///
/// Keep it in the machine's context. A machine holds only the names of its clips, so to reload a file,
/// [`check`](Self::check) the new sheet and put it in place of the old.
///
/// ```
#[doc = include_str!("knight.md")]
/// assert_eq!(Vec::from_iter(art.names()), ["active", "slash", "stand"]);
/// knight.tick_by(45, &mut art);
/// assert_eq!(art.picture(&knight).frame(), 1);
/// ```
#[derive(Clone, Default)]
pub struct Sheet {
    pub(crate) clips: BTreeMap<String, Clip>,
    /// Stands for any that it lacks.
    pub(crate) missing: Clip,
    /// Tells sheets apart in a `Debug` text that stays short.
    pub(crate) digest: u64,
}

impl Sheet {
    /// The clip of this name. If there is none, it is one with no frames and a length of 0, so nothing
    /// panics in mid-game. [`check`](Self::check) finds such names beforehand.
    #[must_use]
    pub fn clip(&self, name: &str) -> &Clip {
        self.clips.get(name).unwrap_or(&self.missing)
    }

    /// The same for a name that comes from elsewhere, such as a console.
    ///
    /// # Errors
    ///
    /// If there is no such clip.
    pub fn find(&self, name: &str) -> Result<&Clip, Error> {
        self.clips.get(name).ok_or_else(|| {
            Error(format!("there is no clip {name:?}{}", nearest(name, self.names())))
        })
    }

    /// The names of its clips, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.clips.keys().map(String::as_str)
    }

    /// What the machine shows now, or the machine inside it that its leaf names. If it shows several
    /// layers, this is the first.
    #[must_use]
    pub fn picture(&self, machine: &impl Animated) -> Picture<'_> {
        let mut first = None;
        self.pictures(machine, |picture| _ = first.get_or_insert(picture));
        first.unwrap_or_else(|| self.missing.picture(0))
    }

    /// Visits each layer, such as the legs and then the gun.
    pub fn pictures<'s>(&'s self, machine: &impl Animated, mut visit: impl FnMut(Picture<'s>)) {
        playing(machine, |part| visit(self.clip(part.clip).picture(part.tick)));
    }
}

impl Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sheet")
            .field("clips", &self.clips.len())
            .field("digest", &self.digest)
            .finish()
    }
}
