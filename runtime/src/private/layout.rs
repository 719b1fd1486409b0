//! The tables that a declaration becomes. They depend on no state's type.
//!
//! States are numbered: first the leaves, in the order of the id enum, and then the parents.

use super::{Array, Bits, Chooser, Clock, Cooldowns, Dice, Multi, Route};
use crate::explanation::Answer;
use crate::position::Place;
use crate::{Id, Restart, Target};

/// Implemented on a machine's id enum, which unlike the machine is never generic.
pub trait Layout: Id {
    type Target: Target<StateId = Self>;
    /// The narrowest integer that holds a status.
    type Status: Bits;
    /// `u32`, or `()` if the machine keeps no time.
    type Clock: Clock;
    /// One entry for each of `RESUMED`.
    type History: Array<Option<Place<Self>>>;
    /// Room for the longest list of candidates.
    type Answers: Array<Answer>;
    type Extras: Extras;

    const INITIAL: Self::Target;
    const MULTIS: &'static [Multi<Self>] = &[];
    /// The auto multis.
    const WATCHERS: &'static [Self::Target] = &[];
    /// The numbers of their leaves, and of the parents around those.
    const WATCHED: &'static [usize] = &[];
    const PARENTS: &'static [Parent] = &[];
    /// For each leaf, the parents around it, outermost first. Empty if there are no parents.
    const AROUND: &'static [&'static [Parent]] = &[];
    /// The most parents around one leaf.
    const DEPTH: usize = 0;
    /// The parents that some arm resumes.
    const RESUMED: &'static [Parent] = &[];
    /// The parents that have a clock of their own.
    const CLOCKED: &'static [Parent] = &[];
    /// The inner machines, in the order of their fields.
    const MACHINES: &'static [Hosted] = &[];
    /// The leaves that hold data.
    const WITH_DATA: &'static [Self] = &[];
    /// Other names under which a save may know a state, with that state's number.
    const ALIASES: &'static [(&'static str, usize)] = &[];
    /// The names, in old saves, of states that are gone.
    const RETIRED: &'static [&'static str] = &[];
    const IS_TIMED_BY_UPDATES: bool = false;
    /// Whether some state says `lasts`.
    const HAS_DURATIONS: bool = false;
    /// Whether some arm says `done`.
    const CAN_BE_DONE: bool = false;

    /// Calls `multi` for the target with this index. Only a machine with a best multi, a random multi
    /// or a sequence has this and the next.
    fn choose_multi(_: &mut impl Chooser<Self>, _target: usize) -> bool {
        false
    }

    /// Calls `leaf` or `multi` for one entry of a multi.
    fn choose_entry<const MULTI: usize>(
        _: &mut impl Chooser<Self>,
        _entry: usize,
        _: Route<Self>,
    ) -> bool {
        false
    }
}

/// What most machines do without: `()`, or a tuple of these types in which an unused one is `()`.
pub trait Extras {
    /// One for each of `CLOCKED`.
    type Clocks: Array<u32>;
    type Cooldowns: Cooldowns;
    type Dice: Dice;
    /// One for each machine that resumes or pauses.
    type Started: Array<bool>;
    /// Room for the bits of every score and weight under one target.
    type Figures: Array<u32>;
}

impl Extras for () {
    type Clocks = ();
    type Cooldowns = ();
    type Dice = ();
    type Started = ();
    type Figures = ();
}

impl<T: Array<u32>, C: Cooldowns, D: Dice, S: Array<bool>, F: Array<u32>> Extras
    for (T, C, D, S, F)
{
    type Clocks = T;
    type Cooldowns = C;
    type Dice = D;
    type Started = S;
    type Figures = F;
}

pub(crate) type ClocksOf<I> = <<I as Layout>::Extras as Extras>::Clocks;
pub type CooldownsOf<I> = <<I as Layout>::Extras as Extras>::Cooldowns;
pub(crate) type DiceOf<I> = <<I as Layout>::Extras as Extras>::Dice;
pub(crate) type StartedOf<I> = <<I as Layout>::Extras as Extras>::Started;
pub(crate) type FiguresOf<I> = <<I as Layout>::Extras as Extras>::Figures;

/// A parent. Its leaves are neighbours in the id enum.
#[derive(Clone, Copy)]
pub struct Parent {
    pub(crate) state: usize,
    pub(crate) name: &'static str,
    pub(crate) first: usize,
    last: usize,
}

impl Parent {
    pub const fn new(state: usize, name: &'static str, first: usize, last: usize) -> Self {
        Self { state, name, first, last }
    }

    #[inline(always)]
    pub const fn contains(&self, leaf: usize) -> bool {
        self.first <= leaf && leaf <= self.last
    }
}

/// An inner machine.
#[derive(Clone, Copy)]
pub struct Hosted {
    pub name: &'static str,
    /// Its index in `MACHINES`.
    pub number: usize,
    /// The number of the state that runs it.
    pub host: usize,
    pub restart: Restart,
    /// Its index in `Extras::Started`, if it resumes or pauses.
    pub started_index: Option<usize>,
}

/// The parents around a leaf, outermost first.
#[inline(always)]
pub(crate) const fn around<I: Layout>(leaf: usize) -> &'static [Parent] {
    if leaf < const { I::AROUND.len() } { I::AROUND[leaf] } else { &[] }
}

/// Whether the state with this number is the leaf, or a parent around it.
#[inline(always)]
pub(crate) const fn is_active<I: Layout>(state: usize, leaf: usize) -> bool {
    let parent = state.wrapping_sub(const { I::ALL.len() });
    if parent < const { I::PARENTS.len() } {
        I::PARENTS[parent].contains(leaf)
    } else {
        state == leaf
    }
}

pub(crate) fn state_name<I: Layout>(state: usize) -> &'static str {
    let parent = || I::PARENTS.get(state - I::ALL.len()).map_or("", |parent| parent.name);
    I::from_index(state).map_or_else(parent, Id::name)
}
