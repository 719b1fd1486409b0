//! The shape of what a machine stores. It depends on no state's type.
//!
//! Saves, `at` and the tools read these tables. A change or a tick is generated code, and needs none.

use super::marks::Marks;
use super::stores::{Array, Bits, Clock, Cooldowns, Dice};
use crate::verdict::Answer;
use crate::{Id, MultiKind, Restart, Target};

/// Implemented on a machine's id enum, which unlike the machine is never generic.
pub trait Layout: Id {
    type Target: Target<StateId = Self>;
    /// The narrowest integer that holds a status.
    type Status: Bits;
    /// `u32`, or `()` if the machine keeps no time.
    type Clock: Clock;
    /// One entry for each of `RESUMED`.
    type History: Array<Option<Place<Self>>>;
    /// One for each of `CLOCKED`.
    type Clocks: Array<u32>;
    type Cooldowns: Cooldowns;
    type Dice: Dice;
    /// One for each inner machine that resumes or pauses.
    type Started: Array<bool>;
    type Marks: Marks;
    /// A number for each of `RESUMED`, for loading.
    type PerHistory: Array<u32>;
    /// Room for the longest list of candidates.
    type Answers: Array<Answer>;
    /// Room for the bits of every score and weight under one target.
    type Figures: Array<u32>;

    const NAME: &'static str;
    const INITIAL: Self::Target;
    const DEFAULT: Self::Target;
    /// The bits of a status that say that the machine is done, who watches, and which step it is in.
    const DONE: u32 = 0;
    const WATCH: u32 = 0;
    const STEP: u32 = 0;
    /// Whether a parent has a default, by which a watch can reach leaves that are not its own.
    const KEEPS_WATCHES: bool = false;
    /// The multis, and then the parents that have a default, as lists of one.
    const MULTIS: &'static [Multi<Self>] = &[];
    /// The auto multis. A status counts them from 1.
    const WATCHERS: &'static [Self::Target] = &[];
    /// Each step of each sequence, after that sequence. A status counts them from 1.
    const STEPS: &'static [[Self::Target; 2]] = &[];
    /// The parents that some arm resumes.
    const RESUMED: &'static [Extent<Self>] = &[];
    /// The parents that have a clock of their own.
    const CLOCKED: &'static [Extent<Self>] = &[];
    /// The inner machines, in the order of their fields.
    const MACHINES: &'static [Hosted<Self>] = &[];
    /// The leaves that hold data.
    const WITH_DATA: &'static [Self] = &[];

    // Only a machine that can be saved has the rest.
    /// Of all that the declaration stores.
    const FINGERPRINT: u32 = 0;
    const PARENTS: &'static [Extent<Self>] = &[];
    /// The fields of the states struct that every save has, but that are filled in if one does not.
    const FILLED_IN: &'static [&'static str] = &[];
    /// Other names under which a save may know a state or an inner machine, each before its own.
    const ALIASES: &'static [[&'static str; 2]] = &[];
    /// The names, in old saves, of states that are gone.
    const RETIRED: &'static [&'static str] = &[];
}

/// A leaf, and one integer with all that goes with it. Its lowest bit says that the state has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place<I: Layout> {
    pub leaf: I,
    pub status: I::Status,
}

pub struct Multi<I: Layout> {
    pub kind: MultiKind,
    /// What a choice goes through: the members, with an ordered multi's ordered ones flattened.
    pub entries: &'static [I::Target],
    /// The leaves that a choice may enter, in the written order.
    pub candidates: &'static [I],
    /// Where `at` stands: in the last candidate, as if it had been chosen.
    pub last: Place<I>,
}

/// A state, and the first and last of its leaves, which are neighbours in the id enum.
#[derive(Clone, Copy)]
pub struct Extent<I>(pub &'static str, pub I, pub I);

impl<I: Id> Extent<I> {
    pub(crate) const fn name(&self) -> &'static str {
        self.0
    }

    #[inline]
    pub(crate) fn contains(&self, leaf: I) -> bool {
        (self.1.index()..=self.2.index()).contains(&leaf.index())
    }
}

/// An inner machine.
pub struct Hosted<I> {
    pub name: &'static str,
    pub restart: Restart,
    pub host: Extent<I>,
}
