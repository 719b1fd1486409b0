//! The one door for the checker, the inspector and the Bevy plugin. It is not public API: those
//! crates are pinned to this version.
//!
//! The functions that drive a machine do just what its own methods do, and tell `listener` of each
//! step. No guard is asked twice, and a machine that is driven by its own methods pays nothing.

#[cfg(feature = "serde")]
pub mod parts;

use core::cell::Cell;

pub use crate::drive::Manner;
use crate::drive::{Arrival, Stop};
use crate::listener::{Listener, Told};
use crate::machine::{self, tend};
pub use crate::note::{Fate, Guard, Note};
use crate::storage::chore::Chore;
pub use crate::storage::survey::Survey;
use crate::storage::survey::Surveyor;
use crate::{Change, Drive, Machine, Outcome};

/// Visits the machine, and after each machine those that it runs, in the order of their fields.
pub fn survey<M: Machine>(machine: &M, visit: &mut dyn FnMut(Survey<'_>)) {
    machine::survey(machine, &mut Surveyor::new(visit));
}

/// `tick_by`.
pub fn tick<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    step: u32,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Option<Change<M>> {
    M::__tick(machine, step, Arrival::Running, context, Told::<false>::new(listener))
}

/// `tick_by`, which also says whether this machine or one inside it changed state. Unlike a listener
/// behind `dyn`, it is inlined.
#[inline]
pub fn tick_noting_changes<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    step: u32,
    context: &mut C,
) -> (Option<Change<M>>, bool) {
    let has_any_changed = Cell::new(false);
    (
        M::__tick(machine, step, Arrival::Running, context, AnyChange(&has_any_changed)),
        has_any_changed.get(),
    )
}

#[derive(Clone, Copy)]
struct AnyChange<'a>(&'a Cell<bool>);

impl Listener for AnyChange<'_> {
    #[inline(always)]
    fn hear(self, note: Note) {
        if let Note::Changed { .. } = note {
            self.0.set(true);
        }
    }
}

pub fn handle<'e, M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    event: impl Into<M::BorrowedEvent<'e>>,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Outcome<M> {
    M::__handle(machine, event.into(), context, Told::<false>::new(listener))
}

/// `try_set`, `try_reset`, `try_cancel` or `force_set`.
pub fn request<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    manner: Manner,
    target: M::Target,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Outcome<M> {
    M::__request(machine, manner, target, context, Told::<false>::new(listener))
}

pub fn start<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Change<M> {
    M::__start(machine, false, context, Told::<false>::new(listener))
}

/// Runs `on_exit` from the leaf outward, as a host does when it is left.
pub fn stop<M: Drive<C>, C: ?Sized>(machine: &mut M, context: &mut C, listener: &dyn Fn(Note)) {
    M::__stop(machine, machine.priority(), Stop::Final, context, Told::<false>::new(listener));
}

/// The machine's `seed`, which does nothing if it has no dice.
pub fn seed<M: Machine>(machine: &mut M, seed: u64) {
    tend(machine, Chore::Seed(seed));
}

/// Lowers each clock that is above `most` to it, in the machine and all those inside it.
pub fn cap_clocks<M: Machine>(machine: &mut M, most: u32) {
    tend(machine, Chore::CapClocks(most));
}
