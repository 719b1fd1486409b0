//! Tells the checker when a game's own code looks at a machine's time, which no listener hears of.
//!
//! Only `multistate-check` turns on the feature `__peeks`. Without it, all of this is nothing.

use crate::Machine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peeked {
    Clock,
    /// Its cooldowns, or guards that go by them, as in `can_set` or a request.
    Cooldowns,
    /// Its arms were tried, by a tick or an event.
    Everything,
}

#[inline(always)]
pub fn peek<M: Machine>(_machine: &M, _at: Peeked) {
    #[cfg(feature = "__peeks")]
    overhearing::tell(_machine, _at);
}

#[cfg(feature = "__peeks")]
pub(crate) mod overhearing {
    extern crate std;

    use core::cell::{Cell, RefCell};
    use std::vec::Vec;

    use super::Peeked;
    use crate::{Id, Machine};

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Peek {
        /// The name of the machine's type, so that a look at a clone counts too.
        pub machine: &'static str,
        pub leaf: usize,
        pub at: Peeked,
    }

    std::thread_local! {
        static IS_ON: Cell<bool> = const { Cell::new(false) };
        static PEEKS: RefCell<Vec<Peek>> = const { RefCell::new(Vec::new()) };
    }

    pub(super) fn tell<M: Machine>(machine: &M, at: Peeked) {
        if IS_ON.get() {
            let peek = Peek { machine: M::GRAPH.name(), leaf: machine.current().index(), at };
            PEEKS.with_borrow_mut(|peeks| peeks.push(peek));
        }
    }

    /// Runs the code, which must not unwind, and adds its looks to `peeks`.
    pub fn overhear<T>(peeks: &mut Vec<Peek>, code: impl FnOnce() -> T) -> T {
        let was_on = IS_ON.replace(true);
        let result = code();
        IS_ON.set(was_on);
        PEEKS.with_borrow_mut(|heard| peeks.append(heard));
        result
    }
}
