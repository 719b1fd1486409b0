//! The build script's output, and what it needs in scope.

// Which of these are used depends on the seeds.
#![allow(unused_imports, dead_code)]
// Conditions are put together from parts, such as `amount % 4` and `> 0`.
#![allow(clippy::manual_is_multiple_of)]

use super::{Compiled, Generated};
use crate::declaration::StateId;
use crate::record::Hook;
use crate::script::{Input, Subject};
use crate::world::World;

/// A seed, and a way to make its machine.
pub(crate) type Entry = (u64, fn() -> Box<dyn Subject>);

fn boxed<M: Generated>() -> Box<dyn Subject> {
    Box::new(Compiled(M::at(Default::default(), M::DEFAULT)))
}

/// The trait of every `view`.
pub(crate) trait Counter {
    fn runs(&self) -> u32;
    fn bump(&mut self);
}

impl Counter for () {
    fn runs(&self) -> u32 {
        0
    }

    fn bump(&mut self) {}
}

include!(concat!(env!("OUT_DIR"), "/machines.rs"));
