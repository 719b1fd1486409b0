//! A generated tree of machines, and each machine in it with its type erased.

use std::fmt::Debug;
use std::hash::Hash;

use multistate::__private::{Layout, Mark, Marks};
use multistate::{Drive, Id, Machine};

use crate::blueprint::{Blueprint, Name};
use crate::world::{Input, World};

pub(crate) trait Tree:
    Drive<World, Event = Input> + Clone + Debug + Eq + Hash + Send + Sync + 'static
{
    const BLUEPRINT: &'static Blueprint;

    fn spawn(world: &mut World) -> Self;
    fn part(&self, machine: usize) -> &dyn Part;
    fn part_mut(&mut self, machine: usize) -> &mut dyn Part;

    fn target(name: Name) -> Self::Target {
        name.parse().expect("the blueprint names only what is declared")
    }
}

/// Where one machine stands.
#[derive(Clone, Copy)]
pub(crate) struct Stand {
    pub(crate) leaf: Name,
    pub(crate) watching: Option<Name>,
    pub(crate) is_in_sequence: bool,
    pub(crate) is_done: bool,
    /// Whether its `resume` or `pause` machine has been started. No machine here has two of those.
    pub(crate) has_started_inner: bool,
}

/// How one machine's clocks are kept finite.
#[derive(Clone, Copy)]
pub(crate) struct Fold {
    /// More than a step above every time that a clock is compared with.
    pub(crate) clock_top: u32,
    /// More than a step. Only `_ every` reads the age.
    pub(crate) age_top: u32,
    /// A multiple of the period of each `every`.
    pub(crate) beat: u32,
}

pub(crate) trait Part {
    fn leaf(&self) -> Name;
    fn stand(&self) -> Stand;
    fn dice(&mut self) -> u64;
    fn fold(&mut self, fold: Fold);
}

/// No public method sets a clock, so this reaches into what the generated code uses.
impl<M: Machine> Part for M
where
    <M::__Layout as Layout>::Clock: Items<u32>,
    <M::__Layout as Layout>::Clocks: Items<u32>,
    <M::__Layout as Layout>::Dice: Items<u64>,
    <M::__Layout as Layout>::Started: Items<bool>,
{
    fn leaf(&self) -> Name {
        self.current().name()
    }

    fn stand(&self) -> Stand {
        let position = M::__parts(self).1;
        let mut started = position.started;
        Stand {
            leaf: self.leaf(),
            watching: self.watching().map(Id::name),
            is_in_sequence: position.following().is_some(),
            is_done: position.is_done(),
            has_started_inner: started.items() == [true],
        }
    }

    fn dice(&mut self) -> u64 {
        M::__parts_mut(self).1.dice.items().first().copied().unwrap_or(0)
    }

    fn fold(&mut self, Fold { clock_top, age_top, beat }: Fold) {
        let folded = |time: u32, top| if time > top { top + (time - top) % beat } else { time };
        let position = M::__parts_mut(self).1;
        for clock in position.clock.items().iter_mut().chain(position.clocks.items()) {
            *clock = folded(*clock, clock_top);
        }
        for (index, (_, mark)) in <M::__Layout as Layout>::Marks::ALL.iter().enumerate() {
            let time = position.marks.get(index) as u32;
            match mark {
                // No clock here runs over, so this is the age.
                Mark::Overtime(_) => position.marks.set(index, folded(time, age_top).into()),
                Mark::Unseen(_) => position.marks.set(index, time.min(clock_top).into()),
                _ => continue,
            };
        }
    }
}

/// A part of a position, which is `()` in a machine that does not need it.
pub(crate) trait Items<T> {
    fn items(&mut self) -> &mut [T];
}

impl<T> Items<T> for () {
    fn items(&mut self) -> &mut [T] {
        &mut []
    }
}

impl<T, const N: usize> Items<T> for [T; N] {
    fn items(&mut self) -> &mut [T] {
        self
    }
}

impl Items<u32> for u32 {
    fn items(&mut self) -> &mut [u32] {
        std::slice::from_mut(self)
    }
}

impl Items<u64> for u64 {
    fn items(&mut self) -> &mut [u64] {
        std::slice::from_mut(self)
    }
}
