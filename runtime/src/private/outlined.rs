//! The rules as calls, for a machine that is too large to have them inlined into each arm.

use core::ops::ControlFlow;

use super::{Aim, Chooser, Dispatch, Layout, Manner, Position};
use crate::{Change, Outcome};

macro_rules! outlined {
    ($($name:ident -> $returns:ty;)*) => {$(
        #[inline(never)]
        pub fn $name<M: Dispatch<C>, How: Manner, C: ?Sized, A: Aim<M::StateId>>(
            how: How,
            aim: A,
            position: &mut Position<M::StateId>,
            states: &mut M::States,
            context: &mut C,
            block: impl FnOnce(&mut M::States, &mut C),
        ) -> $returns {
            super::$name(how, aim, position, states, context, block)
        }
    )*};
}

outlined! {
    change -> Outcome<M>;
    change_on_tick -> ControlFlow<Option<Change<M>>>;
}

#[inline(never)]
pub fn member<I: Layout>(
    chooser: &mut impl Chooser<I>,
    leaf: I,
    watcher: Option<I::Target>,
) -> bool {
    chooser.member(leaf, watcher)
}
