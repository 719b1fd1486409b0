//! The counters that a machine keeps for some of its words, such as the remainder of `time_scale`.

use core::fmt::{self, Debug};
use core::hash::{Hash, Hasher};

use super::counters::ClockId;
use super::stores::Plain;

/// A struct with a number for each counter that the declaration needs, or `()`. Each starts at 0.
pub trait Marks: Plain {
    const ZERO: Self;
    const ALL: &'static [(&'static str, Mark)] = &[];

    /// The counter with this index in `ALL`.
    fn get(&self, _index: usize) -> u64 {
        0
    }

    /// Says whether the counter can hold the value.
    fn set(&mut self, _index: usize, _value: u64) -> bool {
        false
    }
}

impl Marks for () {
    const ZERO: Self = ();
}

/// What saves and the checker need to know of a counter.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Other,
    /// The time that the clock cannot hold. For the machine's age, that is all of it.
    Overtime(ClockId),
    /// The first value of the clock that the arms have yet to see.
    Unseen(ClockId),
    /// It is 0 unless the host of the inner machine with this number is active.
    OfHost(usize),
    /// That a patch has left this one owing its entry, or if it is not active its exit.
    Owed(Debtor),
    /// That any of those is set.
    Behind,
}

/// The current leaf, or an index in the layout's `PARENTS` or `MACHINES`.
#[derive(Clone, Copy, PartialEq)]
pub enum Debtor {
    Leaf,
    Parent(usize),
    Machine(usize),
}

/// What a host notes during a call, and never reads in a later one. So it is no part of the machine's value.
#[derive(Clone, Copy)]
pub struct Passing<T>(pub T);

impl<T> PartialEq for Passing<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Passing<T> {}

impl<T> Hash for Passing<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Debug for Passing<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("_")
    }
}
