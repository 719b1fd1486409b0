//! The one door for the checker, the inspector and the Bevy plugin. It is not public API: those
//! crates are pinned to this version.
//!
//! The functions that drive a machine do just what its own methods do, and tell `listener` of each
//! step. No guard is asked twice, and a machine that is driven by its own methods pays nothing.

mod note;
#[cfg(feature = "serde")]
pub mod parts;
mod survey;

use core::cell::Cell;

pub use note::{Fate, Guard, Note};
pub(crate) use survey::survey_inner;
pub use survey::{Survey, Surveyor, survey};

/// `impl Same<EventOf<'e, M>>` takes `M::Event`, and also an event whose payload borrows.
pub use crate::__private::{EventOf, Same};
pub use crate::rules::Manner;
use crate::rules::{self, Chore};
use crate::{Change, Drive, Machine, Outcome};

/// `tick_by`.
pub fn tick<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    step: u32,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Option<Change<M>> {
    rules::tick(machine, step, context, listener)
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
    (rules::tick(machine, step, context, AnyChange(&has_any_changed)), has_any_changed.get())
}

#[derive(Clone, Copy)]
struct AnyChange<'a>(&'a Cell<bool>);

impl rules::Listener for AnyChange<'_> {
    #[inline(always)]
    fn hear(self, note: Note) {
        if let Note::Changed { .. } = note {
            self.0.set(true);
        }
    }
}

pub fn handle<'e, M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    event: impl Same<EventOf<'e, M>>,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Outcome<M> {
    rules::handle(machine, event.same(), context, listener)
}

/// `try_set`, `try_reset`, `try_cancel` or `force_set`.
pub fn request<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    manner: Manner,
    target: M::Target,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Outcome<M> {
    rules::request(machine, manner, target, context, listener)
}

pub fn start<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    context: &mut C,
    listener: &dyn Fn(Note),
) -> Change<M> {
    rules::start(machine, false, context, listener)
}

/// Runs `on_exit` from the leaf outward, as a host does when it is left.
pub fn stop<M: Drive<C>, C: ?Sized>(machine: &mut M, context: &mut C, listener: &dyn Fn(Note)) {
    rules::stop(machine, 0, context, listener);
}

/// The machine's `seed`, which does nothing if it has no dice.
pub fn seed<M: Machine>(machine: &mut M, seed: u64) {
    rules::tend(machine, Chore::Seed(seed));
}

/// Lowers each clock that is above `most` to it, in the machine and all those inside it.
pub fn cap_clocks<M: Machine>(machine: &mut M, most: u32) {
    rules::tend(machine, Chore::CapClocks(most));
}
