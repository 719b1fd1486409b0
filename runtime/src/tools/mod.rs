//! The one door for the crates in `tools`. It is not public API: those
//! crates are pinned to this version.
//!
//! The functions that drive a machine do just what its own methods do, and tell `listener` of each
//! step. No guard is asked twice, and a machine that is driven by its own methods pays nothing.

#[cfg(feature = "serde")]
pub mod parts;

pub use crate::drive::Manner;
use crate::drive::{Arrival, Stop};
use crate::listener::{Listener, Told};
use crate::machine::{self, tend};
pub use crate::note::{Fate, Guard, Note};
pub use crate::peek::Peeked;
#[cfg(feature = "__peeks")]
pub use crate::peek::overhearing::{Peek, overhear};
use crate::storage::chore::Chore;
pub use crate::storage::counters::{ClockId, Counter, Exchange};
use crate::storage::survey::Surveyor;
pub use crate::storage::survey::{Life, Survey};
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

/// [`tick`] with a listener that is inlined, so that the notes which it ignores cost nothing.
#[inline]
pub fn tick_inlined<M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    step: u32,
    context: &mut C,
    listener: impl Fn(Note) + Copy,
) -> Option<Change<M>> {
    M::__tick(machine, step, Arrival::Running, context, Inlined(listener))
}

#[derive(Clone, Copy)]
struct Inlined<F>(F);

impl<F: Fn(Note) + Copy> Listener for Inlined<F> {
    #[inline(always)]
    fn hear(self, note: Note) {
        self.0(note);
    }

    #[inline(always)]
    fn inside(self, machine: &'static str) -> Self {
        self.0(Note::Into { machine });
        self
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

pub fn is_done<M: Machine>(machine: &M) -> bool {
    M::__parts(machine).1.is_done()
}

/// The machine's `seed`, which does nothing if it has no dice.
pub fn seed<M: Machine>(machine: &mut M, seed: u64) {
    tend(machine, Chore::Seed(seed));
}

/// The same for each machine in it that has not been seeded, or with 0.
pub fn seed_unseeded<M: Machine>(machine: &mut M, seed: u64) {
    tend(machine, Chore::Reseed { from: 0, to: seed });
}

/// The machine's `take_result`.
pub fn take_result<M: Machine>(machine: &mut M) -> Option<M::__Result> {
    M::__swap_result(machine, None)
}

/// Visits each number in the machine, and then in those inside it, in the order of a survey.
pub fn exchange<M: Machine>(machine: &mut M, exchange: Exchange<'_>) {
    tend(machine, Chore::Exchange(exchange));
}
