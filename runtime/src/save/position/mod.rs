//! A position in a save.

mod alone;
mod fitting;
mod reading;
mod writing;

pub(super) use fitting::refuse_another;
pub(super) use reading::{Era, SavedPosition};
pub(super) use writing::InMachine;

use super::fields::marked;
use crate::Restart;
use crate::storage::layout::{Extent, Layout};
use crate::storage::stores::{Array, Cooldowns, Dice};

/// The fields that this machine has had in every format, in their order.
fn fields<I: Layout>() -> impl Iterator<Item = &'static str> + Clone {
    marked([
        ("current", true),
        ("watching", true),
        ("finished", true),
        ("elapsed", true),
        ("history", true),
        ("following", I::STEP != 0),
        ("clocks", !I::CLOCKED.is_empty()),
        ("cooldowns", !I::Cooldowns::STATES.is_empty()),
        ("dice", I::Dice::EXISTS),
        ("done", I::DONE != 0),
        ("started", I::Started::LENGTH > 0),
    ])
}

fn names<I: Layout>(parents: &'static [Extent<I>]) -> impl Iterator<Item = &'static str> + Clone {
    parents.iter().map(Extent::name)
}

/// The inner machines that resume or pause.
fn remembered<I: Layout>() -> impl Iterator<Item = &'static str> + Clone {
    I::MACHINES.iter().filter(|inner| inner.restart != Restart::Afresh).map(|inner| inner.name)
}
